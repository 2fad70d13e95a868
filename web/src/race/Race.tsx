import { PlayArea } from "../board/PlayArea";
import { Rule } from "../board/Rule";
import { setPrefs, usePrefs } from "../browser/prefs";
import type { Kind } from "../game/kind";
import type { Play } from "../game/play";
import { judged } from "../game/report";
import { summary } from "../kinds/titles";
import { tutorFor } from "../kinds/tutors";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import { RacerLanes } from "../players/RacerLanes";
import type { RoomProps } from "../room/seats";
import { AfterPaint } from "../ui/AfterPaint";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import { GiveUp } from "./GiveUp";
import { t } from "./sentences";
import { useFlourish } from "./useFlourish";

export function Race({ room, state, kind, play: latest }: RoomProps & { kind: Kind; play: Play }) {
  const play = useFlourish(latest);
  const { zen } = usePrefs();
  const { progress, solved } = judged(kind.rules, play.puzzle, play.board);
  const { me } = room;
  const players = state.players.map((player) =>
    player === me && !me.tally ? { ...player, progress } : player,
  );
  const toggleZen = () => setPrefs({ zen: !zen });
  const hints = {
    seconds: state.hints === "penalty" ? state.settings.hintSeconds : 0,
    open: room.hint,
    tutor: tutorFor(kind),
    ask: () => room.send({ type: "hint", race: state.race }),
  };
  const { Rivals, OwnScore } = modeOf(state);
  const lanes = <RacerLanes players={players} you={state.you.id} />;
  return (
    <main class="race-page">
      <PlayArea
        class={zen ? "race zen" : "race"}
        kind={kind}
        play={play}
        onMoves={(moves) => room.move(moves)}
        hints={state.hints === "off" ? undefined : hints}
        onZen={toggleZen}
        solverTools={state.tools}
        focusOnMount
      >
        <div class="race-head">
          <h1>
            {summary(state.settings, state.imported)} <Stakes state={state} />
          </h1>
          <Clock
            revealAt={room.revealAt}
            settings={state.settings}
            penaltyMs={me?.penaltyMs}
            stoppedMs={me?.status === "solved" ? me.ms - me.penaltyMs : undefined}
          />
          {OwnScore && <OwnScore room={room} state={state} />}
          {/* For a phone, which has no room for the heading. */}
          {modeOf(state).rated && (
            <span class="brief" aria-hidden="true">
              <Stakes state={state} />
            </span>
          )}
          <button
            type="button"
            class="quiet zen-switch"
            title={t.zenWithKey}
            aria-keyshortcuts="Z"
            onClick={toggleZen}
          >
            <Icon name="zen" />
            <span>{zen ? t.leaveZen : t.zen}</span>
          </button>
          <GiveUp
            state={state}
            disabled={solved}
            onConfirm={() => room.send({ type: "giveup", race: state.race })}
          />
        </div>
        <AfterPaint>{Rivals ? <Rivals state={state}>{lanes}</Rivals> : lanes}</AfterPaint>
        <div class="help">
          <p class="goal">{kind.goal}</p>
          <Rule kind={kind} />
        </div>
      </PlayArea>
    </main>
  );
}
