import { eventPath, formatEventCode } from "../event-feed/address";
import type { EventFeed } from "../event-feed/feed";
import { latestRound, roundTitle } from "../event-feed/rounds";
import { useEvent } from "../event-feed/useEvent";
import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { contender } from "../players/contender";
import { Clock } from "../race/Clock";
import { commentaryKey } from "../room/address";
import { joinLabels } from "../text/format";
import { useSince } from "../ui/useSince";
import { OverlayOffer } from "../watch/OverlayDialog";
import { OverlayBanner, OverlayPage } from "../watch/OverlayPage";
import { type OverlayRow, OverlayRows } from "../watch/OverlayRows";
import { type OverlayOptions, readOverlayOptions } from "../watch/overlayOptions";
import type { Event, Player, Racer, Round } from "../wire";
import { sightLabel } from "./Boards";
import { runningMatches } from "./Finals";
import { OverlayStandings } from "./OverlayStandings";
import { t } from "./sentences";
import { useHeats } from "./useHeats";
import { useWholeStandings } from "./useWholeStandings";

/** The page to lay over a stream of an event. */
export function EventOverlay({ code }: { code: string }) {
  const options = readOverlayOptions();
  return (
    <OverlayPage options={options}>
      <EventOverlayPreview code={code} options={options} />
    </OverlayPage>
  );
}

/** The overlay without its page, for a page that does not follow the event itself. */
export function EventOverlayPreview({ code, options }: { code: string; options: OverlayOptions }) {
  const feed = useEvent(code);
  return <Contents feed={feed} options={options} />;
}

/** A button that opens the overlay's options, with a preview and the address to copy. */
export function EventOverlayOffer({ feed }: { feed: EventFeed }) {
  return (
    <OverlayOffer
      path={eventPath(feed.code)}
      preview={(options) => <Contents feed={feed} options={options} />}
    >
      {commentaryKey() && <p class="callout">{t.overlayWithoutKey}</p>}
    </OverlayOffer>
  );
}

interface Props {
  feed: EventFeed;
  options: OverlayOptions;
}

function Contents({ feed, options }: Props) {
  const { event, status } = feed;
  if (status === "missing") return <p class="card">{t.noSuchEvent}</p>;
  if (!event) return null;
  const round = latestRound(event);
  if (event.phase === "round" && round)
    return <RunningRound key={round.number} feed={feed} options={options} event={event} round={round} />;
  return (
    <>
      <OverlayBanner title={<bdi translate={false}>{event.name}</bdi>}>
        <b>{status === "reconnecting" ? t.reconnecting : restingLabel(event)}</b>
      </OverlayBanner>
      <OverlayStandings event={event} options={options} />
    </>
  );
}

function restingLabel({ phase, code, entryClosed }: Event): string {
  if (phase === "lobby") return entryClosed ? t.startingSoon : t.joinWith(formatEventCode(code));
  return phase === "finished" ? t.finalStandings : t.standings;
}

function RunningRound({ feed, options, event, round }: Props & { event: Event; round: Round }) {
  const { lanes, status } = feed;
  const sinceMs = useSince(lanes?.revealAt ?? 0);
  // A leader of the round may be far down the standings.
  const { standings } = useWholeStandings(event);
  // The leaders of several heats are in different rooms, and most of their cards would have no board.
  const withBoards = options.boards && (!!round.stage || round.heats.length === 1);
  const states = useHeats(feed, withBoards ? "auto" : "none").flatMap(({ state }) => state ?? []);
  const seats = states.flatMap(({ players }) => players);
  const [state] = states;
  const puzzle = state?.puzzle as Puzzle | undefined;

  // Nobody has points in the first round, and the finals give none.
  const scored = !round.stage && standings.some(({ points }) => points > 0);
  const leaders = lanes?.leaders ?? [];
  const rows = (round.stage ? byMatch(event, leaders) : leaders)
    .slice(0, options.rows)
    .map((racer): OverlayRow => {
      const { id } = racer.player;
      const points = standings.find(({ player }) => player.id === id)?.points;
      return {
        player: asContender(racer, seats),
        rank: racer.progress > 0 ? racer.rank : 0,
        score: scored && points !== undefined ? t.shortPoints(points) : undefined,
      };
    });
  const sight = state && sightLabel(state);
  return (
    <>
      <OverlayBanner title={<bdi>{joinLabels(event.name, roundTitle(event, round))}</bdi>}>
        {sight && <span class="tag">{sight}</span>}
        {lanes && sinceMs < 0 && <b>{t.startsIn(Math.ceil(-sinceMs / 1000))}</b>}
        {lanes && sinceMs >= 0 && <span>{t.solvedOf(lanes.solved, lanes.racers)}</span>}
        {lanes && sinceMs >= 0 && options.clock && (
          <Clock revealAt={lanes.revealAt} settings={round.settings} />
        )}
        {status === "reconnecting" && <b>{t.reconnecting}</b>}
      </OverlayBanner>
      <OverlayRows rows={rows} options={options} kind={puzzle && kindNamed(puzzle.kind)} puzzle={puzzle} />
    </>
  );
}

/** Finalists beside their opponents, each ranked within their match. */
function byMatch(event: Event, racers: Racer[]): Racer[] {
  return runningMatches(event).flatMap(({ sides }) =>
    racers
      .filter((racer) => sides.some(({ player }) => player?.id === racer.player.id))
      .map((racer, i) => ({ ...racer, rank: i + 1 })),
  );
}

/** A racer as the room's overlay shows one, with their board if it is among `seats`. */
function asContender(
  { player, colour, status, progress, rank, ms = 0, away = false }: Racer,
  seats: Player[],
) {
  const board = seats.find(({ id }) => id === player.id)?.board;
  return contender({
    ...player,
    colour,
    status,
    progress,
    ms,
    away,
    board,
    place: status === "solved" ? rank : 0,
  });
}
