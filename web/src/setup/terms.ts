import { duration, joinLabels } from "../text/format";
import type { Settings, State } from "../wire";
import { t } from "./sentences";

/** What hints cost in a room, in a sentence or two. */
export function hintRule({ hints, settings: { hintSeconds } }: State): string {
  const cost = duration(hintSeconds);
  if (hints === "free") return hintSeconds ? t.hintsFreeElseCost(cost) : t.hintsFreeElseOff;
  return hintSeconds ? t.hintsCost(cost) : t.hintsOff;
}

/** "20 min limit · no hints · best of 3" */
export function optionsSummary(settings: Settings): string {
  const { limitSeconds, hintSeconds } = settings;
  const hints = hintSeconds ? t.terms.hints(duration(hintSeconds)) : t.terms.noHints;
  const time = settings.untimed ? t.terms.untimed : t.terms.limit(duration(limitSeconds));
  const delay = delayOf(settings);
  return joinLabels(time, hints, delay && t.terms.delay(delay), seriesAndListing(settings));
}

/** "20 min · live boards for spectators · best of 3" */
export function terms(settings: Settings): string {
  const delay = delayOf(settings);
  const shown = delay ? t.terms.delayedBoards(delay) : t.terms.liveBoards;
  const allowed = settings.sprint ? t.terms.sprintBoards : shown;
  const boards = settings.hideBoards ? t.terms.noBoards : allowed;
  const time = settings.untimed ? t.terms.untimed : duration(settings.limitSeconds);
  return joinLabels(time, boards, seriesAndListing(settings));
}

/** Empty if spectators see the boards at once, or not at all. */
function delayOf({ hideBoards, boardDelaySeconds }: Settings): string {
  return boardDelaySeconds && !hideBoards ? duration(boardDelaySeconds) : "";
}

function seriesAndListing({ bestOf, listed }: Settings): string {
  return joinLabels(bestOf > 0 && t.terms.bestOf(bestOf), listed && t.terms.listed);
}
