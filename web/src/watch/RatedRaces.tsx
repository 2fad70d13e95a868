import { linkTo } from "../browser/router";
import { modeOf } from "../modes";
import { ColourBadge } from "../players/ColourBadge";
import { watchPath } from "../room/address";
import { percent } from "../text/format";
import type { LiveRace } from "../wire";
import { t } from "./sentences";

const MOST_NAMED = 3;

/** A line on the rated races in progress, which TV passes over while their boards are secret. */
export function RatedRaces({ races }: { races: LiveRace[] }) {
  const rated = races.filter((race) => race.boardsHidden && race.counts && modeOf(race).rated);
  if (rated.length === 0) return null;
  return (
    <p class="rated-races">
      <span class="note">{t.ratedInProgress(rated.length)}</span>
      {rated.slice(0, MOST_NAMED).map(({ code, players }) => (
        <a key={code} {...linkTo(watchPath(code))}>
          {players.map(({ id, name, colour, progress }) => (
            <span key={id} class="who">
              <ColourBadge colour={colour} name={name} />
              <bdi translate={false}>{name}</bdi> <small>{percent(progress)}</small>{" "}
            </span>
          ))}
        </a>
      ))}
    </p>
  );
}
