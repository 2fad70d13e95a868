import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { PlayArea } from "../board/PlayArea";
import { usePrefs } from "../browser/prefs";
import { playSound } from "../browser/sound";
import { openHint } from "../game/hint";
import type { Kind } from "../game/kind";
import type { Move } from "../game/rules";
import { tutorFor } from "../kinds/tutors";
import type { Drill, Grade } from "../wire";
import { answer, judge, proofOf, startOf } from "./attempt";
import { t } from "./sentences";

/** When taps cycle through black to a dot, a wrong mark is a miss only if it stays this long. */
const tapCycleMs = 1000;

interface Props {
  kind: Kind;
  drill: Drill;
  task: string;
  firstTool?: string;
  onSolved(firstTry: boolean): void;
  onNext(): void;
}

/** One drill: its task, its board, and the verdict on each answer. */
export function DrillBoard({ kind, drill, task, firstTool, onSolved, onNext }: Props) {
  const start = useMemo(() => startOf(kind, drill), [kind, drill]);
  const [play, setPlay] = useState(start);
  const [hinted, setHinted] = useState(false);
  const [missed, setMissed] = useState(false);
  const { tapCycle } = usePrefs();
  const nextButton = useRef<HTMLButtonElement>(null);
  const verdict = useMemo(() => judge(drill, start, play.board), [drill, start, play]);
  const grade = verdict?.grade;
  const solved = grade === "proved";

  useEffect(() => {
    if (solved) {
      playSound("solved");
      onSolved(!hinted && !missed);
      nextButton.current?.focus({ preventScroll: true });
    }
    if (grade !== "wrong") return;
    if (!tapCycle) return setMissed(true);
    const timer = setTimeout(() => setMissed(true), tapCycleMs);
    return () => clearTimeout(timer);
  }, [grade]);

  const onMoves = (moves: Move[]) => solved || setPlay(answer(start, play, moves));
  const takeBack = () => setPlay(start);
  const ask = () => {
    if (solved) return;
    setHinted(true);
    takeBack();
  };
  const hintMark = hinted && !verdict ? drill.marks[0] : undefined;
  const explained = grade === "unproved" ? undefined : (verdict?.mark ?? hintMark);
  const open = useMemo(
    () => explained && openHint(kind.rules, proofOf(drill, explained), play.board),
    [explained, play],
  );
  const explanations = {
    proved: { lead: t.why },
    unproved: undefined,
    wrong: { lead: t.whyNot, action: { label: t.takeBack, run: takeBack } },
  };
  const details: Record<Grade, string> = {
    proved: praise(hinted, missed),
    unproved: t.unproved,
    wrong: t.wrong,
  };

  return (
    <PlayArea
      class="drill-board"
      kind={kind}
      play={play}
      onMoves={onMoves}
      hints={{ seconds: 0, open, tutor: tutorFor(kind), ask, explanation: grade && explanations[grade] }}
      firstTool={firstTool}
      focusOnMount
    >
      <div class="drill-task" data-grade={grade}>
        <p role="status">
          {grade && <strong>{t.graded[grade]}</strong>} {grade ? details[grade] : task}
        </p>
        <button ref={nextButton} type="button" class={solved ? "primary" : "quiet"} onClick={onNext}>
          {solved ? t.next : t.skip}
        </button>
      </div>
    </PlayArea>
  );
}

function praise(hinted: boolean, missed: boolean): string {
  if (hinted) return t.withHint;
  return missed ? t.found : t.firstTry;
}
