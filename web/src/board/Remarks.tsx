import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, sameCell } from "../game/cells";
import { type Finding, located, type Report } from "../game/report";
import { useOverflow } from "./hint/useOverflow";
import type { Walk } from "./hint/useWalk";
import { StepButtons, StepText } from "./hint/Walker";
import { t } from "./sentences";

/** Makes the open hint the explanation of a mark that is already made, which leaves nothing to apply. */
export interface Explanation {
  lead: string;
  /** Takes the place of applying the hint. */
  action?: { label: string; run(): void };
}

interface Props {
  report: Report;
  /** The selected cell, whose fault is told first. */
  at: Cell;
  /** What Check found unfinished, if it was the last thing pressed. */
  unmet?: Finding[];
  /** The open hint. */
  walk?: Walk;
  explanation?: Explanation;
  /** What to say when there is nothing else. */
  idle: ComponentChildren;
  onApply(): void;
}

/** The faults, hint or result of Check under the board. Their row's size never depends on their text, so the board stays where it is. */
export function Remarks(props: Props) {
  const said = remark(props);
  const walk = said?.tone === "hint" ? props.walk : undefined;
  const applyLabel = props.explanation ? props.explanation.action?.label : t.apply;
  const panel = useRef<HTMLDivElement>(null);
  const space = useRef<HTMLDivElement>(null);
  useOverflow(panel, space, !!walk);
  return (
    <>
      <div ref={space} class="remarks-space" />
      <div ref={panel} class="remarks" data-tone={said?.tone}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section aria-label={t.remarks} tabIndex={0}>
          <div aria-live="polite" aria-atomic="true">
            {said?.words}
          </div>
          {said?.more}
          {!said && props.idle}
        </section>
        {walk && (
          <StepButtons walk={walk}>
            {applyLabel && (
              <button type="button" aria-keyshortcuts="H" onClick={props.onApply}>
                {applyLabel}
              </button>
            )}
          </StepButtons>
        )}
      </div>
    </>
  );
}

function remark({ report, at, unmet, walk, explanation }: Props) {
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
  const lead = <strong>{explanation?.lead ?? t.hint}</strong>;
  if (walk) return { tone: "hint", more: null, words: <StepText walk={walk} lead={lead} /> };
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
