import { namesakeTagger } from "../text/namesakes";
import type { Event, Identity, Lanes } from "../wire";

type Row = { player?: Identity };

function rowTagger(rows: Row[]): <T extends Row>(row: T) => T {
  const tag = namesakeTagger(rows.flatMap(({ player }) => player ?? []));
  return (row) => (row.player ? { ...row, player: tag(row.player) } : row);
}

/** Tags the entrants who share a name, in the standings and the bracket. */
export function tagEvent(event: Event): Event {
  const { standings, bracket, you } = event;
  const tag = rowTagger(you.standing ? [...standings, you.standing] : standings);
  return {
    ...event,
    standings: standings.map(tag),
    bracket: bracket.map((stage) => ({
      ...stage,
      matches: stage.matches.map((match) => ({
        ...match,
        sides: [tag(match.sides[0]), tag(match.sides[1])],
      })),
    })),
    you: { ...you, standing: you.standing && tag(you.standing) },
  };
}

/** Tags the racers who share a name with another racer, or with anyone in the standings. */
export function tagLanes(lanes: Lanes, event?: Event): Lanes {
  const { leaders, nearby } = lanes;
  const tag = rowTagger([...leaders, ...(nearby ?? []), ...(event?.standings ?? [])]);
  return { ...lanes, leaders: leaders.map(tag), nearby: nearby?.map(tag) };
}
