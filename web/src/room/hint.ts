import { holdsOn, type OpenHint, openHint } from "../game/hint";
import { applyMove, type Play } from "../game/play";
import type { Hint } from "../wire";
import type { Entry } from "./journal";

/** Follows a hint through the moves made since it was given. It is undefined if any of them ended it. */
export function followHint(hint: Hint, empty: Play, entries: Entry[]): OpenHint | undefined {
  const given = hint.n - (hint.movesSince ?? 0);
  if (hint.n > entries.length) return undefined;
  let play = entries.slice(0, given).reduce((before, { move }) => applyMove(before, move), empty);
  const open = openHint(play.rules, hint, play.board);
  for (const { move } of entries.slice(given)) {
    play = applyMove(play, move);
    if (!holdsOn(play.rules, open, play.board)) return undefined;
  }
  return open;
}
