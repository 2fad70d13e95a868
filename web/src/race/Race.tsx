import { useCallback } from "preact/hooks";
import { PlayArea } from "../board/PlayArea";
import { Rule } from "../board/Rule";
import { setPrefs, usePrefs } from "../browser/prefs";
import type { Kind } from "../game/kind";
import type { Play } from "../game/play";
import { judged } from "../game/report";
import { tutorFor } from "../kinds/tutors";
import { modeOf } from "../modes";
import { RacerLanes } from "../players/RacerLanes";
import type { RoomProps } from "../room/props";
import { AfterPaint } from "../ui/AfterPaint";
import { RaceHead } from "./RaceHead";
import { usePauseOnSolved } from "./usePauseOnSolved";

export function Race({ room, state, kind, play: latest }: RoomProps & { kind: Kind; play: Play }) {
  const play = usePauseOnSolved(latest);
  const { zen } = usePrefs();
  const { progress, solved } = judged(kind.rules, play.puzzle, play.board);
  const { me } = room;
  const players = state.players.map((player) =>
    player === me && !me.tally ? { ...player, progress } : player,
  );
  const toggleZen = useCallback(() => setPrefs({ zen: !zen }), [zen]);
  const hints = {
    seconds: state.hints === "penalty" ? state.settings.hintSeconds : 0,
    open: room.hint,
    tutor: tutorFor(kind),
    ask: () => room.send({ type: "hint", race: state.race }),
  };
  const { Rivals } = modeOf(state);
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
        <RaceHead
          room={room}
          state={state}
          puzzleIndex={room.leg?.index}
          zen={zen}
          solved={solved}
          onZen={toggleZen}
        />
        <AfterPaint>{Rivals ? <Rivals state={state}>{lanes}</Rivals> : lanes}</AfterPaint>
        <div class="help">
          <p class="goal">{kind.goal}</p>
          <Rule kind={kind} />
        </div>
      </PlayArea>
    </main>
  );
}
