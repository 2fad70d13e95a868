import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OverlayOptions } from "./overlayOptions";
import { t } from "./sentences";

interface Props {
  options: OverlayOptions;
  children: ComponentChildren;
}

/** A page with no header and no background of its own, to lay over a stream. */
export function OverlayPage({ options, children }: Props) {
  useLayoutEffect(() => {
    document.documentElement.classList.add("transparent");
    return () => document.documentElement.classList.remove("transparent");
  }, []);
  return (
    <main class="stream-page">
      <h1 class="spoken">{t.overlayHeading}</h1>
      <OverlayCanvas options={options}>{children}</OverlayCanvas>
    </main>
  );
}

/** Fills its parent with the overlay's theme and background: a whole page, or the dialog's preview. */
export function OverlayCanvas({ options: { theme, background }, children }: Props) {
  return (
    <div class="stream" data-theme={theme === "auto" ? undefined : theme} data-background={background}>
      {children}
    </div>
  );
}

/** The strip over the rows: what is being raced, and then its clock or a word on how it stands. */
export function OverlayBanner({
  title,
  children,
}: {
  title: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <div class="card banner">
      <p>{title}</p>
      {children}
    </div>
  );
}
