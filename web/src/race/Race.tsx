import { useState } from "preact/hooks";
import { PlayArea } from "../board/PlayArea";
import { Rule } from "../board/Rule";
import { setPrefs, usePrefs } from "../browser/prefs";
import type { Kind } from "../game/kind";
import type { Play } from "../game/play";
import { judged } from "../game/report";
import { summary } from "../kinds/titles";
import { Stakes } from "../modes/Stakes";
import { Lanes } from "../players/Lanes";
import { atStake } from "../players/standings";
import type { RoomProps } from "../room/seats";
import { AfterPaint } from "../ui/AfterPaint";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import type { State } from "../wire";
import { Clock } from "./Clock";

export function Race({ room, state, kind, play }: RoomProps & { kind: Kind; play: Play }) {
  const { zen } = usePrefs();
  const { progress, solved } = judged(kind.rules, play.puzzle, play.board);
  const { me } = room;
  const players = state.players.map((player) => (player === me ? { ...player, progress } : player));
  const toggleZen = () => setPrefs({ zen: !zen });
  const hints = {
    seconds: state.hints === "penalty" ? state.settings.hintSeconds : 0,
    shown: room.hint,
    ask: () => room.send({ type: "hint", race: state.race }),
  };
  return (
    <main class="race-page">
      <PlayArea
        class={zen ? "race zen" : "race"}
        kind={kind}
        play={play}
        onMoves={(moves) => room.move(moves)}
        hints={state.hints === "off" ? undefined : hints}
        onZen={toggleZen}
        eager
      >
        <div class="race-head">
          <h1>
            {summary(state.settings, state.imported)} <Stakes state={state} />
          </h1>
          <Clock
            revealAt={room.revealAt}
            limitSeconds={state.settings.limitSeconds}
            penaltyMs={me?.penaltyMs}
            stoppedMs={me?.status === "solved" ? me.ms - me.penaltyMs : undefined}
          />
          {/* For a phone, which has no room for the heading. */}
          {state.mode === "match" && (
            <span class="brief" aria-hidden="true">
              <Stakes state={state} />
            </span>
          )}
          <button
            type="button"
            class="quiet zen-switch"
            title="Zen (Z)"
            aria-keyshortcuts="Z"
            onClick={toggleZen}
          >
            <Icon name="zen" />
            <span>{zen ? "Leave zen" : "Zen"}</span>
          </button>
          <GiveUp
            state={state}
            disabled={solved}
            onConfirm={() => room.send({ type: "giveup", race: state.race })}
          />
        </div>
        <AfterPaint>
          <Lanes players={players} you={state.you.id} />
        </AfterPaint>
        <div class="help">
          <p class="goal">{kind.goal}</p>
          <Rule kind={kind} />
        </div>
      </PlayArea>
    </main>
  );
}

function costOfGivingUp(state: State): string {
  if (atStake(state)) return "This race is rated: giving up counts as a loss, and your rating will fall.";
  if (state.mode !== "daily")
    return "You cannot return to this puzzle, but you keep your seat for the next one.";
  return state.counts
    ? "This is your one attempt today. You will have no time on the leaderboard, and no day for your streak."
    : "You can start this puzzle again from the archive.";
}

function GiveUp({ state, disabled, onConfirm }: { state: State; disabled: boolean; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onConfirm();
  };
  return (
    <>
      <button type="button" class="quiet" disabled={disabled} onClick={() => setAsking(true)}>
        <Icon name="flag" />
        Give up
      </button>
      {asking && (
        <Confirm question="Give up this race?" yes="Give up" no="Keep solving" onAnswer={answer}>
          {costOfGivingUp(state)}
        </Confirm>
      )}
    </>
  );
}
