import { useLayoutEffect, useState } from "preact/hooks";

let guard: { path: string; ask(destination: string): void } | undefined;

/** Has `ask` called in place of leaving this page by a link or the back button. Returns what lifts that. */
export function guardPage(ask: (destination: string) => void): () => void {
  const warn = (event: Event) => event.preventDefault();
  guard = { path: location.pathname, ask };
  addEventListener("beforeunload", warn);
  return () => {
    guard = undefined;
    removeEventListener("beforeunload", warn);
  };
}

/** With `replace`, the back button skips the present page. */
export function navigate(path: string, { replace = false } = {}): void {
  if (guard) {
    guard.ask(path);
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

/** The attributes of a link within the client. A modified click is left to the browser. */
export function linkTo(href: string) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  };
  return { href, onClick };
}
