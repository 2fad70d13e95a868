import type { ComponentChildren } from "preact";
import type { LiveLanes } from "../event-feed/feed";
import { runningMatches } from "../event-feed/matches";
import { roundTitle } from "../event-feed/rounds";
import { summary } from "../kinds/titles";
import { Clock } from "../race/Clock";
import { joinLabels } from "../text/format";
import { useSince } from "../ui/useSince";
import type { Event, Round } from "../wire";
import { Countdown } from "./Countdown";
import { BigBracket, Duels } from "./Finals";
import { Heading } from "./Heading";
import { RaceLanes } from "./RaceLanes";
import { t } from "./sentences";

interface Props {
  event: Event;
  round: Round;
  lanes?: LiveLanes;
  /** Shown beside the lanes. */
  boards?: ComponentChildren;
}

/** A round, from its countdown to its end. */
export function RoundScene({ event, round, lanes, boards }: Props) {
  const sinceMs = useSince(lanes?.revealAt ?? 0);
  const title = roundTitle(event, round);
  const puzzle = summary(round.settings, round.imported);
  if (!lanes || sinceMs < 0)
    return (
      <>
        <Heading event={event} />
        <Countdown title={title} puzzle={puzzle} seconds={lanes && Math.ceil(-sinceMs / 1000)} />
      </>
    );

  // The server keeps the leaders from a browser that is itself still solving.
  const racers = lanes.leaders.length > 0 ? lanes.leaders : (lanes.nearby ?? []);
  const bracket = round.stage && round.stage > 2 && <BigBracket bracket={event.bracket} />;
  return (
    <>
      <Heading event={event} subtitle={joinLabels(title, puzzle)}>
        <Clock revealAt={lanes.revealAt} settings={round.settings} />
        {!round.settings.sprint && (
          <p class="solved-count">{t.solvedOf(<b>{lanes.solved}</b>, lanes.racers)}</p>
        )}
      </Heading>
      <div class="scene-round">
        {round.stage ? (
          <Duels matches={runningMatches(event)} racers={racers} />
        ) : (
          <RaceLanes racers={racers} />
        )}
        {boards || bracket || null}
      </div>
    </>
  );
}
