import { nameOf } from "../players/Name";
import { viewerIn } from "../room/seats";
import { clock, duration } from "../text/format";
import type { Player, State } from "../wire";
import { isDraw } from "./draw";
import { pointsUnearned, rivalsOf } from "./rating";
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
      const quarter = player.tally ? 0 : Math.min(3, Math.floor(player.progress * 4)); // a sprint has no end to near
      const told =
        state.players.length > smallRace ? Math.max(0, ...reached.values()) : reached.get(player.id);
      const milestone = quarter > (told ?? 0) ? milestones[quarter - 1] : undefined;
      if (was && was.status !== player.status) news.push(...ending(player, state));
      else if (was && !mine && player.status === "solving" && milestone)
        news.push({ text: milestone(nameOf(player)) });
      if (!mine) reached.set(player.id, Math.max(quarter, reached.get(player.id) ?? 0));
    }
    if (sameRace) news.push(...ratedNews(before, state).map((text) => ({ text })));
    if (sameRace && before.phase === "racing" && state.phase === "finished")
      news.push({ text: closing(state) });
    return news;
  };
}

function ending(player: Player, state: State): News[] {
  const mine = player.id === state.you.id;
  if (player.status === "gave_up") return [{ text: stopping(player, mine) }];
  if (player.status !== "solved") return [];
  const solo = state.players.length === 1;
  const time = clock(player.ms);
  if (mine) return [{ text: solo ? t.news.youSolved(time) : t.news.youFinished(player.place, time) }];
  const name = nameOf(player);
  const text = solo ? t.news.solved(name, time) : t.news.finished(name, player.place, time);
  return [{ text, sound: "rival" }];
}

function stopping(player: Player, mine: boolean): string {
  if (mine) return player.forfeited ? t.news.youForfeited : t.news.youStopped;
  if (player.forfeited) return t.news.forfeited(nameOf(player));
  return (player.removed ? t.news.removed : t.news.stopped)(nameOf(player));
}

/** What has changed in how a rated race stands. */
function ratedNews(before: State, state: State): string[] {
  const news: string[] = [];
  if (state.decided) {
    const playingOn = viewerIn(state)?.status === "solving";
    return playingOn && !before.decided ? [t.news.lost] : [];
  }
  for (const rival of rivalsOf(state)) {
    const wasAway = before.players.some(({ id, forfeitInMs }) => id === rival.id && forfeitInMs);
    if (rival.forfeitInMs && !wasAway) {
      const time = duration(Math.ceil(rival.forfeitInMs / 1000));
      news.push(t.news.forfeitsIn(nameOf(rival), time));
    }
    if (wasAway && !rival.away) news.push(t.news.back(nameOf(rival)));
  }
  if (pointsUnearned(state) && !pointsUnearned(before)) news.push(t.news.solveForPoints);
  return news;
}

function closing(state: State): string {
  if (isDraw(state)) return t.news.draw;
  const winner = state.players.find(({ place }) => place === 1);
  return winner && state.players.length > 1 ? t.news.wonBy(nameOf(winner)) : t.news.over;
}
