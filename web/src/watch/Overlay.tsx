import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import type { Puzzle } from "../game/rules";
import { kindNamed } from "../kinds";
import { summary } from "../kinds/titles";
import { Stakes } from "../modes/Stakes";
import { Lanes } from "../players/Lanes";
import { standings } from "../players/standings";
import { Clock } from "../race/Clock";
import { isDraw } from "../race/draw";
import { useRoom } from "../race/useRoom";
import { useSince } from "../ui/useSince";
import { t } from "./sentences";

const mostShown = 8;

/** A page with no header and no background, to lay over a stream. */
export function OverlayPage({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    document.documentElement.classList.add("transparent");
    return () => document.documentElement.classList.remove("transparent");
  }, []);
  return (
    <main class="stream">
      <h1 class="spoken">{t.overlayHeading}</h1>
      {children}
    </main>
  );
}

export function Overlay({ code }: { code: string }) {
  return (
    <OverlayPage>
      <RoomOverlay code={code} />
    </OverlayPage>
  );
}

/** The clock, and each racer's lane and board. Each has an opaque background, to be legible over any picture. */
export function RoomOverlay({ code }: { code: string }) {
  const { status, state, revealAt } = useRoom({ code, watch: true });
  const since = useSince(revealAt);
  if (status === "gone") return <p class="card">{t.noSuchRoom}</p>;
  if (status === "spoiler") return <p class="card">{t.spoiler}</p>;
  if (!state) return null;

  const { phase, settings } = state;
  const puzzle = state.puzzle as Puzzle | undefined;
  const kind = puzzle && kindNamed(puzzle.kind);
  const leaders = standings(state.players).slice(0, mostShown);
  const players = state.players.filter((player) => leaders.includes(player));
  return (
    <>
      <div class="card banner">
        <p>
          {summary(settings, state.imported)} <Stakes state={state} />
        </p>
        {phase === "lobby" && <b>{t.startingSoon}</b>}
        {phase === "countdown" && <b>{t.startsIn(Math.max(1, Math.ceil(-since / 1000)))}</b>}
        {phase === "racing" && <Clock revealAt={revealAt} settings={settings} />}
        {phase === "finished" && <b>{isDraw(state) ? t.draw : t.finished}</b>}
        {status === "reconnecting" && <b>{t.reconnecting}</b>}
      </div>
      <div
        class="racers"
        style={{ "--columns": Math.min(4, players.length), "--rows": Math.ceil(players.length / 4) }}
      >
        {players.map((player) => (
          <div key={player.id} class="card">
            <Lanes
              players={[player]}
              solo={state.players.length === 1}
              elapsedMs={player.board === undefined && !settings.untimed ? since : undefined}
            />
            {kind && player.board !== undefined && (
              <Drawing kind={kind} puzzle={puzzle} board={player.board} />
            )}
          </div>
        ))}
      </div>
    </>
  );
}
