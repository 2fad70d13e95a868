import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { Entrant } from "../event-feed/Entrant";
import type { EventFeed } from "../event-feed/feed";
import { nextRound, roundTitle } from "../event-feed/rounds";
import { isSeatDone } from "../heat/seat";
import { fullTitle } from "../kinds/titles";
import { pathTo } from "../room/address";
import { ordinal } from "../text/format";
import { Confirm } from "../ui/Confirm";
import { Figures } from "../ui/Figures";
import type { Event, Standing } from "../wire";
import { JoinForm } from "./JoinForm";
import { outlookOf, refusalOf } from "./outlook";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** The viewer's own part: the way in, why there is none, or where they stand and what comes next. */
export function Entry({ feed, event }: { feed: EventFeed; event: Event }) {
  const { standing, entered, organiser } = event.you;
  const refusal = refusalOf(event);
  const over = event.phase === "finished";
  if (organiser && refusal && !standing) return null;
  return (
    <section class="card event-entry" aria-label={t.entry.title}>
      {standing && <OwnStanding event={event} standing={standing} />}
      {/* It is there before it has words, so that a screen reader says that the join has worked. */}
      <p class="callout" role="status">
        {entered && !over ? t.entry.outlook[outlookOf(event)] : refusal && t.entry.refusal[refusal]}
      </p>
      {entered && !over && <Entered event={event} />}
      {!entered && !refusal && <JoinForm feed={feed} event={event} />}
    </section>
  );
}

function OwnStanding({ event, standing }: { event: Event; standing: Standing }) {
  const figures = {
    [t.entry.placeOf(event.entrants)]: ordinal(standing.rank),
    [t.standings.points]: standing.points,
    [t.standings.solved]: standing.solved,
  };
  return (
    <>
      <h2>
        <Entrant player={standing.player} colour={standing.colour} />
      </h2>
      {standing.results.length > 0 && <Figures of={figures} />}
    </>
  );
}

function Entered({ event }: { event: Event }) {
  const { room } = event.you;
  const [asking, setAsking] = useState(false);
  const { attempt, problem } = useAttempt();
  const next = nextRound(event);
  const racesOn = !["outOfFinals", "tooLate"].includes(outlookOf(event));
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) void attempt(commandsFor(event.code).leave);
  };
  return (
    <>
      {room && (
        <a
          class={isSeatDone(room) ? "button" : "button primary"}
          {...linkTo(pathTo({ code: room, watch: false }))}
        >
          {t.entry.backToSeat}
        </a>
      )}
      {next && !room && racesOn && (
        <p class="note">
          {t.entry.next(roundTitle(event, next))}{" "}
          <a {...linkTo(`/learn/${next.settings.kind}`)}>{t.entry.learn(fullTitle(next.settings.kind))}</a>
        </p>
      )}
      {problem}
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {t.entry.leave}
      </button>
      {asking && (
        <Confirm question={t.entry.leaveQuestion} yes={t.entry.leaveYes} no={t.entry.stay} onAnswer={answer}>
          {t.entry.leaveText}
        </Confirm>
      )}
    </>
  );
}
