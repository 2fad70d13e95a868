import type { ComponentChildren } from "preact";
import { type Cell, sameCell } from "../game/cells";
import { type Finding, located, type Report } from "../game/report";
import { t } from "./sentences";

interface Props {
  report: Report;
  /** The selected cell, whose fault is told first. */
  at: Cell;
  /** What Check found unfinished, if it was the last thing pressed. */
  unmet?: Finding[];
  hint?: string;
  /** What to say when there is nothing else. */
  idle: ComponentChildren;
  onApply(): void;
}

/** The faults, hint or result of Check under the board. Its size never depends on its text, so the board stays where it is. */
export function Remarks(props: Props) {
  const said = remark(props);
  return (
    <div class="remarks" data-tone={said?.tone}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section aria-label={t.remarks} tabIndex={0}>
        <div aria-live="polite" aria-atomic="true">
          {said?.words}
        </div>
        {said?.more}
        {!said && props.idle}
      </section>
      {said?.tone === "hint" && (
        <button type="button" aria-keyshortcuts="H" onClick={props.onApply}>
          {t.apply}
        </button>
      )}
    </div>
  );
}

function remark({ report, at, unmet, hint }: Props) {
  const { solved, faults, nearMiss } = report;
  const say = (tone: string, lead: string, text: string, more?: ComponentChildren) => ({
    tone,
    more,
    words: (
      <p>
        <strong>{lead}</strong> {text}
      </p>
    ),
  });
  if (solved) return say("solved", t.solved, t.everyRuleMet);
  if (unmet) {
    const [first = "", ...rest] = [...faults, ...unmet].map(located);

    return say(
      faults.length > 0 ? "fault" : "check",
      t.checkResult(faults.length, unmet.length),
      first,
      rest.map((text, i) => <p key={i}>{text}</p>),
    );
  }
  if (hint) return say("hint", t.hint, hint);
  const here = faults.filter(({ cells }) => cells.some((cell) => sameCell(cell, at)));
  const fault = here.at(-1) ?? faults.at(-1);
  if (!fault) return nearMiss ? say("check", t.notSolvedYet, t.nearMiss(nearMiss)) : undefined;
  const text = here.length > 0 ? fault.text : located(fault);
  return say(
    "fault",
    nearMiss ? t.notSolvedYet : "",
    faults.length > 1 ? t.faultAndMore(text, faults.length - 1) : text,
  );
}
