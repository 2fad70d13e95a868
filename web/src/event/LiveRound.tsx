import { linkTo } from "../browser/router";
import type { LiveLanes } from "../event-feed/feed";
import { rankedByMatch } from "../event-feed/matches";
import { latestRound, roundTitle } from "../event-feed/rounds";
import { RacerLane } from "../heat/RacerLane";
import { summary } from "../kinds/titles";
import { commentaryPath, watchPath } from "../room/address";
import { clock, duration, joinLabels } from "../text/format";
import { useSince } from "../ui/useSince";
import type { Event, Racer, Round } from "../wire";
import { StillSolving } from "./StillSolving";
import { t } from "./sentences";

const leadersShown = 8;

/** The running round: its clock, its leaders and the ways to watch it. */
export function LiveRound({ event, lanes }: { event: Event; lanes?: LiveLanes }) {
  const round = latestRound(event);
  if (!round) return null;
  const { settings } = round;
  const mine = lanes?.nearby?.find(({ player }) => player.id === event.you.id);
  // The server would refuse them the other heats.
  const solving = mine?.status === "solving" || mine?.status === "ready";
  // In the countdown everyone is level.
  const leaders = lanes && lanes.startsInMs === 0 ? leadersOf(event, round, lanes) : [];
  const racers =
    mine && !leaders.some(({ player }) => player.id === mine.player.id) ? [...leaders, mine] : leaders;
  return (
    <section class="card event-live" aria-label={t.live.title}>
      <header>
        <div>
          <h2>{roundTitle(event, round)}</h2>
          <p class="note">
            {joinLabels(
              summary(settings, round.imported),
              !settings.untimed && t.live.limit(duration(settings.limitSeconds)),
              lanes && !settings.sprint && t.live.solvedOf(lanes.solved, lanes.racers),
            )}
          </p>
        </div>
        {lanes && <RoundClock revealAt={lanes.revealAt} />}
      </header>
      <div class="lanes">
        {racers.map((racer) => (
          <RacerLane key={racer.player.id} racer={racer} you={event.you.id} />
        ))}
      </div>
      {event.you.organiser && lanes && !round.stage && <StillSolving lanes={lanes} />}
      {!solving && <WatchLinks event={event} round={round} />}
    </section>
  );
}

function leadersOf(event: Event, round: Round, { leaders }: LiveLanes): Racer[] {
  return round.stage ? rankedByMatch(event, leaders) : leaders.slice(0, leadersShown);
}

function RoundClock({ revealAt }: { revealAt: number }) {
  const ms = useSince(revealAt);
  return (
    <p class="clock" role="timer" translate={false}>
      {ms < 0 ? t.live.startsIn(Math.ceil(-ms / 1000)) : clock(ms)}
    </p>
  );
}

function WatchLinks({ event: { you }, round: { heats, stage } }: { event: Event; round: Round }) {
  const path = (code: string) => (you.commentary ? commentaryPath(code, you.commentary) : watchPath(code));
  const label = (number: number) => {
    if (heats.length === 1) return t.live.watch;
    return stage ? t.live.watchMatch(number) : t.live.watchHeat(number);
  };
  return (
    <div class="event-links">
      {heats.map(
        ({ room }, i) =>
          room && (
            <a key={room} class="button" {...linkTo(path(room))}>
              {label(i + 1)}
            </a>
          ),
      )}
    </div>
  );
}
