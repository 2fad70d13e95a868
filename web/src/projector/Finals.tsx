import { Bracket } from "../event-feed/Bracket";
import { fullName } from "../text/namesakes";
import type { Match, Racer, Stage } from "../wire";
import { BigLane } from "./BigLane";
import { t } from "./sentences";

/** The bracket, as large as its space allows. */
export function BigBracket({ bracket }: { bracket: Stage[] }) {
  return (
    <div class="big-bracket" style={{ "--stages": bracket.length, "--matches": bracket[0]?.matches.length }}>
      <Bracket bracket={bracket} />
    </div>
  );
}

export function matchTitle({ sides }: Match): string {
  const [first = "", second = ""] = sides.map(({ player }) => player && fullName(player));
  return t.matchOf(first, second);
}

/** A pair of lanes for each match, since a finalist races only their opponent. */
export function Duels({ matches, racers }: { matches: Match[]; racers: Racer[] }) {
  return (
    <div class="duels" style={{ "--matches": matches.length }}>
      {matches.map((match) => (
        <ol key={match.sides[0].player?.id} aria-label={matchTitle(match)}>
          {match.sides.map((side) => {
            const racer = racers.find(({ player }) => player.id === side.player?.id);
            return racer && <BigLane key={racer.player.id} racer={racer} />;
          })}
        </ol>
      ))}
    </div>
  );
}
