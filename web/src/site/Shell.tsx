import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "../browser/router";
import { Icon } from "../ui/Icon";
import { Preferences } from "./Preferences";
import { t } from "./sentences";

/** On a narrow screen, those with an icon show only that. */
const sections: { path: string; label: string; icon?: "cup" | "person" }[] = [
  { path: "/daily", label: t.daily },
  { path: "/tv", label: t.tv },
  { path: "/learn", label: t.learn },
  { path: "/ratings", label: t.ratings, icon: "cup" },
  { path: "/me", label: t.profile, icon: "person" },
];

let shown: Element | null = null;

/** When one screen replaces another, moves focus to its heading, unless the screen has placed it. */
function focusNewScreen(): void {
  const main = document.querySelector("main");
  if (!main || main === shown) return;
  const first = shown === null;
  shown = main;
  const heading = main.querySelector("h1");
  if (first || !heading || main.contains(document.activeElement)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

interface Props {
  title?: string;
  /** Goes in the header, in place of the site’s links. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({ title, aside, children }: Props) {
  useEffect(() => {
    document.title = title ? t.pageTitle(title) : t.brand;
  }, [title]);
  useEffect(focusNewScreen);
  return (
    <>
      <header class="masthead">
        <a class="brand" {...linkTo("/")}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <rect x="1" y="1" width="14" height="10" rx="2.5" />
            <rect x="17" y="1" width="6" height="10" rx="2.5" />
            <rect x="1" y="13" width="6" height="10" rx="2.5" />
            <rect x="9" y="13" width="14" height="10" rx="2.5" />
          </svg>
          <span>{t.brand}</span>
        </a>
        {aside ?? (
          <nav aria-label={t.site}>
            {sections.map(({ path, label, icon }) => (
              <a
                key={path}
                class="button quiet"
                aria-current={location.pathname === path ? "page" : undefined}
                {...linkTo(path)}
              >
                {icon && <Icon name={icon} />}
                <span>{label}</span>
              </a>
            ))}
          </nav>
        )}
        <Preferences />
      </header>
      {children}
    </>
  );
}
