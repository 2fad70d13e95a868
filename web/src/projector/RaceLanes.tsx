import type { Racer } from "../wire";
import { BigLane } from "./BigLane";
import { Columns } from "./Columns";
import type { RowShape } from "./fit";
import { t } from "./sentences";
import { useFit } from "./useFit";

const laneShape: RowShape = { width: 17.5, height: 1.95, smallest: 0.7, largest: 2.2 };

/** As many lanes as fit, the leaders first. */
export function RaceLanes({ racers }: { racers: Racer[] }) {
  const { frame, fit } = useFit(racers.length, laneShape);
  return (
    <div ref={frame} class="ranking-frame">
      <Columns label={t.lanes} fit={fit}>
        {racers.slice(0, fit.shown).map((racer) => (
          <BigLane key={racer.player.id} racer={racer} ranked />
        ))}
      </Columns>
    </div>
  );
}
