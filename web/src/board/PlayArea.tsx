import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePrefs } from "../browser/prefs";
import { playSound } from "../browser/sound";
import { spanning } from "../game/cells";
import { type Cursor, keyStroke, moveCursor } from "../game/cursor";
import { isFreeOn, type OpenHint, type Tutor } from "../game/hint";
import type { Kind } from "../game/kind";
import { earlierBoards, type Play } from "../game/play";
import { located, reportOn } from "../game/report";
import type { Move } from "../game/rules";
import type { Stroke } from "../game/stroke";
import { AfterPaint } from "../ui/AfterPaint";
import { BoardView } from "./BoardView";
import { Controls } from "./Controls";
import { HowTo } from "./HowTo";
import { useWalk } from "./hint/useWalk";
import { historyActions } from "./historyActions";
import { keyName } from "./keyName";
import { reveal } from "./pan";
import { type Explanation, Remarks } from "./Remarks";
import { Stage, zoom, zoomStep } from "./Stage";
import { t } from "./sentences";
import { type Actions, shortcut } from "./shortcuts";
import { useBoardKeys } from "./useBoardKeys";

interface Props {
  class: string;
  kind: Kind;
  play: Play;
  onMoves(moves: Move[]): void;
  /** Absent when there are no hints to be had. */
  hints?: { seconds: number; open?: OpenHint; tutor: Tutor; ask(): void; explanation?: Explanation };
  /** Offers trials, and whatever the kind adds to them. */
  solverTools?: boolean;
  /** The tool that is chosen at first, if not the kind's first. */
  firstTool?: string;
  onZen?(): void;
  /** What Reset does once the board is solved. */
  onAgain?(): void;
  /** Takes the keyboard's focus on appearing, and the arrow keys wherever the focus goes. */
  focusOnMount?: boolean;
  /** The rest of the screen, laid out around the board. */
  children?: ComponentChildren;
}

/** A board with its controls, keys, remarks and sounds: all of playing that needs no server. */
export function PlayArea({
  kind: plainKind,
  solverTools = false,
  play,
  onMoves,
  hints,
  firstTool,
  onZen,
  onAgain,
  focusOnMount,
  children,
  ...rest
}: Props) {
  const kind = useMemo(
    () => (solverTools ? { ...plainKind, ...plainKind.withSolverTools } : plainKind),
    [plainKind, solverTools],
  );
  const { puzzle, board, base } = play;
  const { tapCycle } = usePrefs();
  const area = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const [toolId, setTool] = useState(firstTool ?? kind.tools[0].id);
  const tool = kind.tools.find(({ id }) => id === toolId) ?? kind.tools[0];
  const [cursor, setCursor] = useState<Cursor>({ at: [0, 0] });
  const [keyed, setKeyed] = useState(false);
  const [checked, setChecked] = useState<Play>();
  const [spoken, speak] = useState("");
  const report = useMemo(() => reportOn(kind, puzzle, board), [kind, puzzle, board]);
  const unmet = useMemo(() => (checked === play ? report.unmet() : undefined), [checked, play, report]);
  const unmetCells = useMemo(() => unmet?.flatMap(({ cells }) => cells), [unmet]);
  const earlier = useMemo(() => earlierBoards(play), [play]);
  const hint = hints?.open?.hint;
  const hintIsFree = !!hints?.open && isFreeOn(kind.rules, hints.open, board);
  const walk = useWalk(hint, hints?.tutor);
  const focus = () => grid.current?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    if (focusOnMount) focus();
  }, []);
  useLayoutEffect(() => setCursor({ at: [0, 0] }), [puzzle]);
  const lastReport = useRef(report);
  useEffect(() => {
    const before = lastReport.current;
    lastReport.current = report;
    if (report === before) return;
    const newFault = report.faults.length > before.faults.length ? report.faults.at(-1) : undefined;
    playSound(report.solved ? "solved" : newFault ? "fault" : "move");
    if (newFault && walk) speak(located(newFault)); // the hint has the place where a fault is told
  }, [report]);

  const finish = (stroke: Stroke) => {
    const moves = kind.moves(board, stroke, earlier, puzzle);
    setCursor({ at: stroke.to });
    setKeyed(stroke.device === "keys");
    if (stroke.device === "keys")
      speak(kind.describe(puzzle, moves.reduce(kind.rules.apply, board))(stroke.to));
    onMoves(moves);
  };
  const applyHint = () => {
    if (!hint) return;
    if (hints.explanation) {
      hints.explanation.action?.run();
    } else {
      onMoves([hint.move as Move]);
      speak(t.hintApplied(hint.cells.length));
    }
    focus();
  };
  const askHint = () => {
    setChecked(undefined);
    if (walk && hintIsFree && !hints?.explanation) reveal(grid.current, walk.highlight.cells);
    else hints?.ask();
  };
  const check = () => {
    setChecked(play);
    const named = report.faults[0] ?? report.unmet()[0];
    reveal(grid.current, named?.cells ?? []);
  };
  const actions: Actions = report.solved
    ? { reset: onAgain }
    : {
        ...historyActions({ play, trials: solverTools, onMoves, spoken, speak }),
        check,
        hint: hints && askHint,
        back: walk?.back,
        forward: walk?.forward,
        mode: () => {
          const next = kind.tools[kind.tools.indexOf(tool) + 1] ?? kind.tools[0];
          setTool(next.id);
          speak(t.toolChosen(next.label));
        },
        zen: onZen,
        in: () => zoom(view.current, puzzle, zoomStep),
        out: () => zoom(view.current, puzzle, 1 / zoomStep),
        fit: () => zoom(view.current, puzzle, 0),
      };

  /** Reports whether the key was one of the board's. */
  const press = (event: KeyboardEvent, target: Element): boolean => {
    const action = shortcut(event);
    if (action) {
      // A held key repeats only what is safe to repeat: never a hint, which may cost time.
      if (event.repeat && !["undo", "redo", "in", "out"].includes(action)) return true;
      (action === "hint" && hint && !unmet && !event.shiftKey ? applyHint : actions[action])?.();
      return true;
    }
    if (event.ctrlKey || event.metaKey || event.altKey || report.solved) return false;
    const moved = moveCursor(cursor, event.key, event.shiftKey, puzzle);
    if (moved) {
      if (target.matches("input, .rivals, .remarks section")) return false;
      const [, , height, width] = spanning(moved.anchor ?? moved.at, moved.at);
      if (moved.anchor) speak(t.selected(height, width));
      else if (cursor.anchor) speak(t.selectionCancelled);
      setCursor(moved);
      setKeyed(true);
    } else {
      const use = kind.keys[keyName(event)];
      if (!use || ([" ", "Enter"].includes(event.key) && target.matches("button, input, a, summary")))
        return false;
      if (!event.repeat)
        finish(use === "mode" ? keyStroke(cursor, tool.id, tapCycle) : keyStroke(cursor, use));
    }
    focus();
    return true;
  };
  useBoardKeys(area, !!focusOnMount, press);

  // A change of language waits for this, since it reloads the page.
  const underWay = focusOnMount || !play.rules.blank(play.board) || undefined;
  return (
    <div ref={area} class={`table ${rest.class}`} tabIndex={-1} data-under-way={underWay}>
      {children}
      <Stage size={puzzle} view={view}>
        <BoardView
          {...{ kind, puzzle, board, base, earlier, report, tool, cursor, keyed, grid }}
          highlight={unmet ? undefined : walk?.highlight}
          unmet={unmetCells}
          onStroke={finish}
        />
      </Stage>
      <Controls
        kind={kind}
        tool={tool.id}
        trials={solverTools}
        onTool={setTool}
        actions={actions}
        hintSeconds={hintIsFree ? 0 : hints?.seconds}
        newHint={!!hint && !hintIsFree}
      />
      <Remarks
        report={report}
        at={cursor.at}
        unmet={unmet}
        walk={walk}
        explanation={hints?.explanation}
        idle={<HowTo kind={kind} tool={tool} inTrial={!!base} keyed={keyed} />}
        onApply={applyHint}
      />
      <p class="spoken" aria-live="polite">
        <AfterPaint>{spoken}</AfterPaint>
      </p>
    </div>
  );
}
