import { Entrant } from "../event-feed/Entrant";
import type { Event } from "../wire";
import { Columns } from "./Columns";
import type { RowShape } from "./fit";
import { Join } from "./Join";
import { t } from "./sentences";
import { useFit } from "./useFit";
import { useWholeStandings } from "./useWholeStandings";

const nameShape: RowShape = { width: 11.5, height: 1.9, smallest: 0.8, largest: 1.6 };

/** Before the first round: how to join, and who has. The latest come first, so that each sees their own name. */
export function Arrivals(props: { event: Event }) {
  const { code, entrants, entryClosed } = props.event;
  const { standings } = useWholeStandings(props.event);
  // Colours are given in the order of joining.
  const present = standings.filter(({ withdrawn }) => !withdrawn).sort((a, b) => b.colour - a.colour);
  const count = entrants - (standings.length - present.length);
  const { frame, fit } = useFit(present.length, nameShape);
  const shown = present.slice(0, fit.shown);
  return (
    <div class="scene-arrivals">
      {!entryClosed && <Join code={code} />}
      <section class="big-standings">
        <header>
          <h2>{count === 0 && !entryClosed ? t.nobodyYet : t.entrants(count)}</h2>
          {entryClosed && <p>{t.entryClosed}</p>}
          {count > shown.length && <p>{t.notShown(count - shown.length)}</p>}
        </header>
        <div ref={frame} class="ranking-frame">
          <Columns label={t.entrantList} fit={fit}>
            {shown.map(({ player, colour }) => (
              <li key={player.id}>
                <div class="ranked-row">
                  <Entrant player={player} colour={colour} />
                </div>
              </li>
            ))}
          </Columns>
        </div>
      </section>
    </div>
  );
}
