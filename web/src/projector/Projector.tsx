import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "../browser/router";
import { useWakeLock } from "../browser/useWakeLock";
import { eventPath } from "../event-feed/address";
import type { EventFeed, LiveLanes } from "../event-feed/feed";
import { latestRound, nextRound, roundTitle } from "../event-feed/rounds";
import { useEvent } from "../event-feed/useEvent";
import { useUpgradeBetweenRounds } from "../event-feed/useUpgradeBetweenRounds";
import { summary } from "../kinds/titles";
import { SignedOut } from "../room/Notices";
import { GoHome, Notice } from "../site/Notices";
import { Preferences } from "../site/Preferences";
import { Shell } from "../site/Shell";
import { joinLabels } from "../text/format";
import type { Event } from "../wire";
import { Arrivals } from "./Arrivals";
import { Boards } from "./Boards";
import { EventOverlayOffer } from "./EventOverlay";
import { FullScreenButton } from "./FullScreenButton";
import { Heading } from "./Heading";
import { HeatPicker } from "./HeatPicker";
import { Results } from "./Results";
import { RoundScene } from "./RoundScene";
import { t } from "./sentences";
import { roundWithBoards, useHeatChoice, useHeats } from "./useHeats";
import { useIdle } from "./useIdle";

/** An event for a room to watch. It fills the window, never scrolls and needs no press. */
export function Projector({ code }: { code: string }) {
  const feed = useEvent(code);
  const { event, status } = feed;
  useUpgradeBetweenRounds(event);
  if (status === "signed_out")
    return (
      <Shell>
        <SignedOut />
      </Shell>
    );
  if (status === "missing")
    return (
      <Shell title={t.noSuchEvent}>
        <Notice sign="?" title={t.noSuchEvent} text={t.noSuchEventText}>
          <GoHome primary />
        </Notice>
      </Shell>
    );
  if (event) return <Screen feed={feed} event={event} />;
  if (status !== "reconnecting") return null;
  return (
    <Shell title={t.unreachable}>
      <Notice sign="…" title={t.unreachable} text={feed.problem ?? t.keepsTrying} />
    </Shell>
  );
}

function Screen({ feed, event }: { feed: EventFeed; event: Event }) {
  const idle = useIdle();
  useWakeLock(true);
  useEffect(() => {
    document.title = t.pageTitle(event.name);
  }, [event.name]);

  const [choice, choose] = useHeatChoice(event.round);
  const round = roundWithBoards(event);
  const rooms = useHeats(feed, choice);
  const boards = round && choice !== "none" && <Boards round={round} rooms={rooms} />;
  return (
    <>
      <main class="projector" data-phase={event.phase} data-resting={idle || undefined}>
        <Scene event={event} lanes={feed.lanes} boards={boards} />
        <p class="projector-notice" role="status">
          {feed.status === "reconnecting" && joinLabels(t.reconnecting, feed.problem)}
        </p>
      </main>
      <nav class="projector-controls" aria-label={t.controls} data-resting={idle || undefined}>
        {round && <HeatPicker event={event} round={round} choice={choice} onChange={choose} />}
        <EventOverlayOffer code={event.code} />
        <a class="button quiet" {...linkTo(eventPath(event.code))}>
          {t.eventPage}
        </a>
        <FullScreenButton />
        <Preferences />
      </nav>
    </>
  );
}

function Scene({ event, lanes, boards }: { event: Event; lanes?: LiveLanes; boards?: ComponentChildren }) {
  const round = latestRound(event);
  if (event.phase === "round" && round)
    return <RoundScene key={round.number} event={event} round={round} lanes={lanes} boards={boards} />;
  return (
    <>
      <Heading event={event} subtitle={outlook(event)} />
      {event.phase === "lobby" ? <Arrivals event={event} /> : <Results key={event.round} event={event} />}
    </>
  );
}

/** What is still to come, while no round runs. */
function outlook(event: Event): string | undefined {
  const { phase, rounds, finalists } = event;
  if (phase === "lobby") {
    const regular = rounds.filter(({ stage }) => !stage);
    return joinLabels(t.rounds(regular.length), finalists > 0 && t.finalsFor(finalists));
  }
  const next = nextRound(event);
  return next && joinLabels(t.next(roundTitle(event, next)), summary(next.settings, next.imported));
}
