import { useLayoutEffect, useState } from "preact/hooks";
import { pendingLanguage } from "./languages";

let guard: { path: string; ask(destination: string): void } | undefined;

/** Calls `ask` instead of leaving this page by a link or the back button. Returns a function that removes the guard. */
export function guardPage(ask: (destination: string) => void): () => void {
  const warn = (event: Event) => event.preventDefault();
  guard = { path: location.pathname, ask };
  addEventListener("beforeunload", warn);
  return () => {
    guard = undefined;
    removeEventListener("beforeunload", warn);
  };
}

let loadsAfresh = false;

/** Makes the next `navigate` load its page from the server. */
export function loadNextPageAfresh(): void {
  loadsAfresh = true;
}

/** With `replace`, the back button skips the present page. */
export function navigate(path: string, { replace = false } = {}): void {
  if (guard) {
    guard.ask(path);
    return;
  }
  // A page that replaces itself is in the middle of something, such as taking a seat.
  if (loadsAfresh && !replace) {
    location.assign(path);
    return;
  }
  // A link to the present page must not cost a press of the back button.
  if (replace || path === location.pathname) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    const follow = () => {
      if (!guard || guard.path === location.pathname) return setPath(location.pathname);
      // The back button cannot be stopped, only undone.
      guard.ask(location.pathname);
      history.pushState(null, "", guard.path);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

/** A parameter of the address's query, which can change while the path stays the same. */
export function useSearchParam(name: string): string | null {
  const [, setSearch] = useState(location.search);
  useLayoutEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return new URLSearchParams(location.search).get(name);
}

/** The attributes of a link within the client. A modified click is left to the browser. */
export function linkTo(href: string) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (pendingLanguage() && !guard) return; // the browser loads the page, and so the language
    event.preventDefault();
    navigate(href);
  };
  return { href, onClick };
}
