import { formatEventCode } from "../event-feed/address";
import { Bracket } from "../event-feed/Bracket";
import type { EventFeed } from "../event-feed/feed";
import { latestRound, roundTitle } from "../event-feed/rounds";
import { joinLabels } from "../text/format";
import { fullName } from "../text/namesakes";
import type { Event } from "../wire";
import { Controls } from "./Controls";
import { Entry } from "./Entry";
import { Invite } from "./Invite";
import { LiveRound } from "./LiveRound";
import { Podium } from "./Podium";
import { Rounds } from "./Rounds";
import { Scoring } from "./Scoring";
import { Standings } from "./Standings";
import { t } from "./sentences";

/** On a phone the cards are in this order. On a wide screen, the first and last groups share a side column. */
export function EventView({ feed, event, onEdit }: { feed: EventFeed; event: Event; onEdit(): void }) {
  const { you, phase } = event;
  const [owner] = event.organisers;
  return (
    <main class="records event-page">
      <header>
        <div>
          <h1>
            <bdi>{event.name}</bdi>
          </h1>
          <p>
            {!!owner?.name && <>{t.organisedBy(<bdi>{fullName(owner)}</bdi>)} · </>}
            {t.entrants(event.entrants)} · <span translate={false}>{formatEventCode(event.code)}</span>
          </p>
        </div>
        <p class="tag event-phase" data-phase={phase} role="status">
          {describePhase(event)}
        </p>
      </header>
      {feed.status === "reconnecting" && (
        <p class="problem" role="alert">
          {feed.problem ?? t.connectionLost} {t.keepsTrying}
        </p>
      )}
      <div class="event-columns three">
        <div>
          {you.organiser && <Controls event={event} onEdit={onEdit} />}
          <Entry feed={feed} event={event} />
        </div>
        <div>
          {phase === "lobby" && you.organiser && (
            <section class="card" aria-label={t.invite.title}>
              <h2>{t.invite.title}</h2>
              <Invite code={event.code} />
            </section>
          )}
          {phase === "round" && <LiveRound event={event} lanes={feed.lanes} />}
          {phase === "finished" && <Podium event={event} />}
          {event.bracket.length > 0 && (
            <div class="card">
              <h2>{t.plan.finals}</h2>
              <Bracket bracket={event.bracket} you={you.id} linked />
            </div>
          )}
          <Standings event={event} />
        </div>
        <div>
          <Rounds event={event} />
          <Scoring event={event} />
        </div>
      </div>
    </main>
  );
}

function describePhase(event: Event): string {
  const round = latestRound(event);
  if (!round || event.phase === "finished") return t.phases[event.phase];
  return joinLabels(roundTitle(event, round), round.void ? t.rounds.void : t.rounds[round.phase]);
}
