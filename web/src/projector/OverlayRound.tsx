import type { EventFeed } from "../event-feed/feed";
import { rankedByMatch } from "../event-feed/matches";
import { racerAsPlayer } from "../event-feed/racer";
import { roundTitle } from "../event-feed/rounds";
import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { Clock } from "../race/Clock";
import { joinLabels } from "../text/format";
import { useSince } from "../ui/useSince";
import { OverlayBanner } from "../watch/OverlayPage";
import { type OverlayRow, OverlayRows } from "../watch/OverlayRows";
import type { OverlayOptions } from "../watch/overlayOptions";
import type { Event, Round } from "../wire";
import { boardDelayLabel } from "./Boards";
import { t } from "./sentences";
import { useHeats } from "./useHeats";
import { useWholeStandings } from "./useWholeStandings";

interface Props {
  feed: EventFeed;
  event: Event;
  round: Round;
  options: OverlayOptions;
}

/** The overlay while a round runs: its clock, and its leaders with their points in the event. */
export function OverlayRound({ feed, options, event, round }: Props) {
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
  const rows = (round.stage ? rankedByMatch(event, leaders) : leaders)
    .slice(0, options.rows)
    .map((racer): OverlayRow => {
      const { id } = racer.player;
      const points = standings.find(({ player }) => player.id === id)?.points;
      return {
        player: { ...racerAsPlayer(racer), board: seats.find((seat) => seat.id === id)?.board },
        rank: racer.progress > 0 ? racer.rank : 0,
        score: scored && points !== undefined ? t.shortPoints(points) : undefined,
      };
    });
  const sight = state && boardDelayLabel(state);
  return (
    <>
      <OverlayBanner title={<bdi>{joinLabels(event.name, roundTitle(event, round))}</bdi>}>
        {sight && <span class="tag">{sight}</span>}
        {lanes && sinceMs < 0 && <b>{t.startsIn(Math.ceil(-sinceMs / 1000))}</b>}
        {lanes && sinceMs >= 0 && !round.settings.sprint && (
          <span>{t.solvedOf(lanes.solved, lanes.racers)}</span>
        )}
        {lanes && sinceMs >= 0 && options.clock && (
          <Clock revealAt={lanes.revealAt} settings={round.settings} />
        )}
        {status === "reconnecting" && <b>{t.reconnecting}</b>}
      </OverlayBanner>
      <OverlayRows rows={rows} options={options} kind={puzzle && kindNamed(puzzle.kind)} puzzle={puzzle} />
    </>
  );
}
