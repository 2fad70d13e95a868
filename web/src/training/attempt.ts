import type { Kind } from "../game/kind";
import { applyMove, newPlay, type Play } from "../game/play";
import type { Move, Puzzle } from "../game/rules";
import type { Drill, DrillMark, Grade, Hint } from "../wire";

/** A drill's position, with nothing to undo. */
export function startOf(kind: Kind, drill: Drill): Play {
  const empty = newPlay(kind.rules, drill.puzzle as Puzzle);
  return { ...empty, board: (drill.position as Move[]).reduce(kind.rules.apply, empty.board) };
}

/** Plays one gesture. It replaces the last answer, and is ignored if it would change the position's own marks. */
export function answer(start: Play, play: Play, moves: Move[]): Play {
  if (moves.some(({ op }) => op === "reset")) return start;
  const { includes } = start.rules;
  const after = (from: Play) => moves.reduce((now, move, i) => applyMove(now, move, i > 0), from);
  const unanswered = ({ board }: Play) => includes(start.board, board);
  const continued = after(play);
  const next = unanswered(play) || unanswered(continued) ? continued : after(start);
  return includes(next.board, start.board) ? next : play;
}

export interface Verdict {
  grade: Grade;
  /** Absent for a mark that breaks a rule outright, which the board itself explains. */
  mark?: DrillMark;
}

/** Grades what has been added to the position. A drag can add several marks, and one wrong mark spoils it. */
export function judge(drill: Drill, start: Play, board: unknown): Verdict | undefined {
  const { includes, apply } = start.rules;
  if (includes(start.board, board)) return undefined;
  const made = drill.marks.filter(({ move }) => includes(board, apply(start.board, move as Move)));
  const graded = (grade: Grade) => made.find((mark) => mark.grade === grade);
  const mark = graded("wrong") ?? graded("proved") ?? graded("unproved");
  return { grade: mark?.grade ?? "wrong", mark };
}

/** A mark's proof, in the form that the board walks through. */
export function proofOf(drill: Drill, { move, grade, proof }: DrillMark): Hint {
  const steps = drill.proofs[proof]?.steps ?? [];
  const text = steps.map((step) => step.text).join(" ");
  const cells = steps.at(-1)?.cells ?? [];
  return { type: "hint", n: 0, technique: grade, text, cells, evidence: [], move, steps };
}
