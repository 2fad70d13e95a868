import { useEffect, useState } from "preact/hooks";
import { latestRound, resultFigure, roundTitle } from "../event-feed/rounds";
import { Confetti } from "../race/Confetti";
import { Icon } from "../ui/Icon";
import type { Event, Round } from "../wire";
import { BigBracket } from "./Finals";
import { Podium } from "./Podium";
import { pageMs, Standings } from "./Standings";
import { fastestIn } from "./scores";
import { t } from "./sentences";
import { useWholeStandings } from "./useWholeStandings";

/** After a round, or at the end: a podium beside the standings. If there is a bracket, it takes turns with them. */
export function Results(props: { event: Event }) {
  const event = useWholeStandings(props.event);
  const round = latestRound(event);
  const finished = event.phase === "finished";
  const [bracketsTurn, setBracketsTurn] = useState(false);
  useEffect(() => {
    if (!bracketsTurn) return;
    const timer = setTimeout(() => setBracketsTurn(false), pageMs);
    return () => clearTimeout(timer);
  }, [bracketsTurn]);

  const hasBracket = event.bracket.length > 0;
  const betweenStages = !finished && round?.stage;
  if (hasBracket && (betweenStages || bracketsTurn)) return <BigBracket bracket={event.bracket} />;
  return (
    <div class="scene-results">
      {finished ? <Champions event={event} /> : round && <Fastest event={event} round={round} />}
      <Standings
        event={event}
        title={finished ? t.finalStandings : t.standings}
        onShownAll={hasBracket ? () => setBracketsTurn(true) : undefined}
      />
    </div>
  );
}

function Fastest({ event, round }: { event: Event; round: Round }) {
  const steps = fastestIn(event.standings, round).map(({ standing, result }) => ({
    standing,
    place: result.place ?? 0,
    figure: resultFigure(result),
  }));
  // In a large event the fastest may be far down the standings, which are still on their way.
  const incomplete = event.standings.length < event.entrants;
  const nobody = incomplete ? "" : t.nobodySolved;
  if (round.void) return <Podium title={roundTitle(event, round)} steps={[]} vacant={t.voided} />;
  return <Podium title={round.settings.sprint ? t.mostSolved : t.fastest} steps={steps} vacant={nobody} />;
}

function Champions({ event }: { event: Event }) {
  const hadFinals = event.bracket.length > 0;
  const steps = event.standings
    .slice(0, 3)
    .filter(({ points, rank }) => points > 0 || (hadFinals && rank <= 2))
    .map((standing) => ({
      standing,
      place: standing.rank,
      // After finals the points no longer explain the order.
      figure: hadFinals ? (t.finalsPlaces[standing.rank - 1] ?? "") : t.points(standing.points),
    }));
  return (
    <Podium title={steps[1]?.place === 1 ? t.champions : t.champion} steps={steps} vacant={t.noChampion}>
      <Icon name="crown" />
      <Confetti race={event.code} pieces={48} />
    </Podium>
  );
}
