import { linkTo } from "../browser/router";
import { OnDemand } from "../site/OnDemand";
import { useLive } from "./useLive";

// A card names its race's stakes, which would bring every mode's screens into the first page.
const loadCard = async () => (await import("./LiveRaceCard")).LiveRaceCard;

/** The public races in progress. With none, it takes no room. */
export function LiveRaces() {
  const races = useLive(10_000).live?.races ?? [];
  if (races.length === 0) return null;
  return (
    <OnDemand load={loadCard} failed={null}>
      {(LiveRaceCard) => (
        <section class="live-races" aria-label="Live now">
          <h2>Live now</h2>
          <a {...linkTo("/tv")}>Watch the best on TV</a>
          <div>
            {races.map((race) => (
              <LiveRaceCard key={race.code} race={race} />
            ))}
          </div>
        </section>
      )}
    </OnDemand>
  );
}
