import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { Entrant } from "../event-feed/Entrant";
import type { EventFeed } from "../event-feed/feed";
import { nextRound, roundTitle } from "../event-feed/rounds";
import { isSeatDone } from "../heat/seat";
import { fullTitle } from "../kinds/titles";
import { seatPath } from "../room/address";
import { ordinal } from "../text/format";
import { ConfirmedButton } from "../ui/ConfirmedButton";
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
  const { attempt, problem } = useAttempt();
  const next = nextRound(event);
  const racesOn = !["outOfFinals", "tooLate"].includes(outlookOf(event));
  const leave = () => attempt(commandsFor(event.code).leave);
  return (
    <>
      {room && (
        <a class={isSeatDone(room) ? "button" : "button primary"} {...linkTo(seatPath(room))}>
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
      <ConfirmedButton
        label={t.entry.leave}
        quiet
        question={t.entry.leaveQuestion}
        yes={t.entry.leaveYes}
        no={t.entry.stay}
        onConfirm={leave}
      >
        {t.entry.leaveText}
      </ConfirmedButton>
    </>
  );
}
