import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { summary } from "../kinds/titles";
import { Stakes } from "../modes/Stakes";
import { projection } from "../players/labels";
import { Name } from "../players/Name";
import { Clock } from "../race/Clock";
import { isDraw } from "../race/draw";
import { useRoom } from "../race/useRoom";
import type { RoomClient } from "../room/client";
import { useSince } from "../ui/useSince";
import type { Player, State } from "../wire";
import { OverlayBanner, OverlayPage } from "./OverlayPage";
import { OverlayRows, rankedRows } from "./OverlayRows";
import { type OverlayOptions, readOverlayOptions } from "./overlayOptions";
import { t } from "./sentences";

export function Overlay({ code }: { code: string }) {
  const room = useRoom({ code, watch: true });
  const options = readOverlayOptions();
  return (
    <OverlayPage options={options}>
      <RoomOverlay room={room} options={options} />
    </OverlayPage>
  );
}

/** A room's clock, and its players by rank with their boards and their score in the series. */
export function RoomOverlay({ room, options }: { room: RoomClient; options: OverlayOptions }) {
  const { status, state, revealAt } = room;
  const since = useSince(revealAt);
  if (status === "gone") return <p class="card">{t.noSuchRoom}</p>;
  if (status === "spoiler") return <p class="card">{t.spoiler}</p>;
  if (status === "signed_out") return <p class="card">{t.signedOut}</p>;
  if (!state) return null;

  const { phase, settings, players } = state;
  const puzzle = state.puzzle as Puzzle | undefined;
  const scored = settings.bestOf > 0 || (players.length > 1 && players.some(({ wins }) => wins > 0));
  const showsPace = (player: Player) => player.board === undefined && !settings.untimed;
  const rows = rankedRows(players).map((row) => ({
    ...row,
    score: scored ? t.wins(row.player.wins) : undefined,
    pace: showsPace(row.player) ? projection(row.player, since) : undefined,
  }));
  const title = (
    <>
      {summary(settings, state.imported)} <Stakes state={state} />
    </>
  );
  return (
    <>
      <OverlayBanner title={title}>
        {options.score && <Champion state={state} />}
        {phase === "lobby" && <b>{t.startingSoon}</b>}
        {phase === "countdown" && <b>{t.startsIn(Math.max(1, Math.ceil(-since / 1000)))}</b>}
        {phase === "racing" && options.clock && <Clock revealAt={revealAt} settings={settings} />}
        {phase === "finished" && <b>{isDraw(state) ? t.draw : t.finished}</b>}
        {status === "reconnecting" && <b>{t.reconnecting}</b>}
      </OverlayBanner>
      <OverlayRows rows={rows} options={options} kind={puzzle && kindNamed(puzzle.kind)} puzzle={puzzle} />
    </>
  );
}

function Champion({ state: { settings, players, champion } }: { state: State }) {
  const winner = players.find(({ id }) => id === champion);
  return winner ? <span class="tag">{t.champion(<Name of={winner} />, settings.bestOf)}</span> : null;
}
