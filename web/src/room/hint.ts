import { type OpenHint, openHint } from "../game/hint";
import { applyMove, type Play } from "../game/play";
import type { Hint } from "../wire";
import type { Entry } from "./journal";

/** Finds the board that a hint was given for. It is undefined if the hint follows moves that are not known here. */
export function placeHint(hint: Hint, empty: Play, entries: Entry[]): OpenHint | undefined {
  if (hint.n > entries.length) return undefined;
  const given = hint.n - (hint.movesSince ?? 0);
  const play = entries.slice(0, given).reduce((before, { move }) => applyMove(before, move), empty);
  return openHint(play.rules, hint, play.board);
}
