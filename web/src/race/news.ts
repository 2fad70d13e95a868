import { clock, ordinal } from "../text/format";
import type { Player, State } from "../wire";

interface News {
  text: string;
  sound?: "go" | "rival";
}

const milestones = ["", "is a quarter done", "is halfway", "is three quarters done"];
/** In a larger race, only finishes and the first to each milestone are told. */
const smallRace = 4;

/** Returns a reader that turns each state of a room into what is worth announcing since the last. */
export function newsReader(): (state: State) => News[] {
  let last: State | undefined;
  /** The furthest milestone told of each rival, so that hovering about one does not repeat it. */
  let reached = new Map<string, number>();
  return (state) => {
    const before = last;
    last = state;
    const news: News[] = [];
    const sameRace = before?.race === state.race;
    if (!sameRace) reached = new Map();
    if (before && (!sameRace || before.phase !== state.phase)) {
      if (state.phase === "countdown") news.push({ text: "Get ready." });
      if (state.phase === "racing") news.push({ text: "Go! The race has begun.", sound: "go" });
    }
    for (const player of state.players) {
      const was = sameRace ? before.players.find(({ id }) => id === player.id) : undefined;
      const mine = player.id === state.you.id;
      const quarter = Math.min(3, Math.floor(player.progress * 4));
      const told =
        state.players.length > smallRace ? Math.max(0, ...reached.values()) : reached.get(player.id);
      if (was && was.status !== player.status) news.push(...ending(player, mine));
      else if (was && !mine && player.status === "solving" && quarter > (told ?? 0))
        news.push({ text: `${player.name} ${milestones[quarter]}.` });
      if (!mine) reached.set(player.id, Math.max(quarter, reached.get(player.id) ?? 0));
    }
    if (sameRace && before.phase === "racing" && state.phase === "finished") {
      const winners = state.players.filter(({ place }) => place === 1).map(({ name }) => name);
      news.push({
        text: `The race is over.${winners.length > 0 ? ` ${winners.join(" and ")} took first place.` : ""}`,
      });
    }
    return news;
  };
}

function ending({ name, status, place, ms }: Player, mine: boolean): News[] {
  const who = mine ? "You" : name;
  if (status === "gave_up") return [{ text: `${who} stopped.` }];
  if (status !== "solved") return [];
  const text = `${who} finished ${ordinal(place)} in ${clock(ms)}.`;
  return [mine ? { text } : { text, sound: "rival" }];
}
