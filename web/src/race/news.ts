import { nameOf } from "../players/Name";
import { clock } from "../text/format";
import type { Player, State } from "../wire";
import { t } from "./sentences";

interface News {
  text: string;
  sound?: "go" | "rival";
}

const milestones = [t.news.quarterDone, t.news.halfDone, t.news.threeQuartersDone];
/** In a larger race, only finishes and the first to each milestone are told. */
const smallRace = 4;

/** Returns a reader that turns each state of a room into what is worth announcing since the last. */
export function newsReader(): (state: State) => News[] {
  let last: State | undefined;
  /** The furthest milestone told of each rival, so that falling back and passing it again does not repeat it. */
  let reached = new Map<string, number>();
  return (state) => {
    const before = last;
    last = state;
    const news: News[] = [];
    const sameRace = before?.race === state.race;
    if (!sameRace) reached = new Map();
    if (before && (!sameRace || before.phase !== state.phase)) {
      if (state.phase === "countdown") news.push({ text: t.news.getReady });
      if (state.phase === "racing") news.push({ text: t.news.begun, sound: "go" });
    }
    for (const player of state.players) {
      const was = sameRace ? before.players.find(({ id }) => id === player.id) : undefined;
      const mine = player.id === state.you.id;
      const quarter = Math.min(3, Math.floor(player.progress * 4));
      const told =
        state.players.length > smallRace ? Math.max(0, ...reached.values()) : reached.get(player.id);
      const milestone = quarter > (told ?? 0) ? milestones[quarter - 1] : undefined;
      if (was && was.status !== player.status) news.push(...ending(player, mine));
      else if (was && !mine && player.status === "solving" && milestone)
        news.push({ text: milestone(nameOf(player)) });
      if (!mine) reached.set(player.id, Math.max(quarter, reached.get(player.id) ?? 0));
    }
    if (sameRace && before.phase === "racing" && state.phase === "finished") {
      const winners = state.players.filter(({ place }) => place === 1).map(nameOf);
      news.push({ text: t.news.over(winners) });
    }
    return news;
  };
}

function ending(player: Player, mine: boolean): News[] {
  const { status, place, ms } = player;
  const name = nameOf(player);
  if (status === "gave_up") return [{ text: mine ? t.news.youStopped : t.news.stopped(name) }];
  if (status !== "solved") return [];
  if (mine) return [{ text: t.news.youFinished(place, clock(ms)) }];
  return [{ text: t.news.finished(name, place, clock(ms)), sound: "rival" }];
}
