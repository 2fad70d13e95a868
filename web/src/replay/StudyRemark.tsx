import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Walk } from "../board/hint/useWalk";
import { StepButtons, StepText } from "../board/hint/Walker";
import { shortcut } from "../board/shortcuts";
import type { Finding } from "./findings";
import { MarkIcon } from "./Mark";
import { t } from "./sentences";

interface Props {
  studied?: Finding;
  /** The steps of its hint, if it has one. */
  walk?: Walk;
  /** Buttons to show beside the remark. */
  children: ComponentChildren;
}

/** What the deduction engine says of the board at a finding, a step at a time. */
export function StudyRemark({ studied, walk, children }: Props) {
  useLayoutEffect(() => {
    if (!walk) return;
    const press = (event: KeyboardEvent) => {
      const action = shortcut(event);
      if (document.querySelector("dialog[open]")) return;
      if (action === "back" || action === "forward") walk[action]?.();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [walk]);
  const lead = studied && (
    <>
      <MarkIcon type={studied.type} /> <strong>{t.findingTitle(studied.title)}</strong>
    </>
  );
  return (
    <div class="study-remark" data-studied={studied?.type}>
      <section aria-label={t.remarks} aria-live="polite" aria-atomic="true">
        {!studied && <p class="note">{t.chooseFinding}</p>}
        {walk && <StepText walk={walk} lead={lead} />}
        {studied && !walk && (
          <p>
            {lead} {t.noDeduction}
          </p>
        )}
      </section>
      {walk && <StepButtons walk={walk} />}
      {children}
    </div>
  );
}
