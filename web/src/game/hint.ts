import type { ComponentChildren } from "preact";
import type { Hint, Step } from "../wire";
import type { Move, Rules } from "./rules";

/** How one kind tells the steps of its hints. It is apart from `Kind`, so that the first page does not load it. */
export interface Tutor {
  /** A step's sentence, or undefined for a technique that only a newer server knows. */
  word(step: Step): string | undefined;
  /** Draws what a step assumes or concludes as SVG, at CELL units a cell. */
  draw(step: Step): ComponentChildren;
  /** The techniques that end an assumption. Every kind begins one with "suppose". */
  endsAssumption: string[];
}

/** A player's last hint. The server keeps one by the same rules, in rooms/race/hint_open.go. */
export interface OpenHint {
  hint: Hint;
  /** The board that the hint was given for. */
  basis: unknown;
  /** That board after the hint's move. */
  target: unknown;
}

export function openHint(rules: Rules, hint: Hint, basis: unknown): OpenHint {
  return { hint, basis, target: rules.apply(basis, hint.move as Move) };
}

/** Whether a hint is of use on a board: what it rests on is there, and it is not done. */
export function holdsOn(rules: Rules, { hint, basis, target }: OpenHint, board: unknown): boolean {
  // A mistake's hint takes a mark away, so it is done when the board no longer includes the basis.
  return rules.includes(board, basis) && (hint.technique === "mistake" || !rules.includes(board, target));
}

/** Whether asking again would get this hint for nothing. After any other mark it gets a new one, at a cost. */
export function isFreeOn(rules: Rules, { basis, target }: OpenHint, board: unknown): boolean {
  return rules.includes(basis, board) || rules.includes(target, board);
}
