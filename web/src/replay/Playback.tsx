import { useEffect, useRef } from "preact/hooks";
import { explain } from "../api/errors";
import { retryFailed } from "../api/retry";
import { linkTo } from "../browser/router";
import { clock } from "../text/format";
import { Boards } from "./Boards";
import { puzzleName } from "./labels";
import { t } from "./sentences";
import { lengthOf, onShow, ranked } from "./timeline";
import { usePlayhead } from "./usePlayhead";
import { type Scene, useReplay } from "./useReplay";

interface Props {
  id: string;
  /** For a streaming overlay: nothing to press. */
  bare?: boolean;
  /** Called a few seconds after the race ends, or after it fails to load. */
  onEnd?(): void;
}

const LINGER_MS = 4000;
/** A longer race is sped up to fit. */
const LONGEST_SHOWING_MS = 90_000;
const MOST_BOARDS = 4;

/** A replay that plays by itself, over and over. */
export function Playback({ id, bare, onEnd }: Props) {
  const { scene, failure } = useReplay(id);
  useLinger(failure, () => {
    onEnd?.();
    retryFailed();
  });
  if (scene) return <Showing key={id} scene={scene} bare={bare} onEnd={onEnd} />;
  if (bare) return null;
  return (
    <p class="note replay-wait" role="status">
      {failure ? explain(failure) : t.loadingReplay}
    </p>
  );
}

function Showing({ scene, bare, onEnd }: Omit<Props, "id"> & { scene: Scene }) {
  const { replay, puzzle } = scene;
  const length = lengthOf(replay);
  const playhead = usePlayhead(length, { playing: true, speed: Math.ceil(length / LONGEST_SHOWING_MS) });
  useLinger(playhead.ended, () => {
    onEnd?.();
    playhead.toggle();
  });
  return (
    <div class="playback">
      <header>
        <span class="tag">{playhead.speed > 1 ? t.replayAt(playhead.speed) : t.replay}</span>
        <span class="note">{puzzleName(scene)}</span>
        <span class="clock" role="timer" translate={false} aria-label={t.raceTime}>
          {clock(playhead.moment.at)}
        </span>
      </header>
      <Boards
        scene={scene}
        runs={onShow(ranked(replay), puzzle).slice(0, MOST_BOARDS)}
        moment={playhead.moment}
      />
      {!bare && (
        <div class="actions">
          <button type="button" onClick={playhead.toggle}>
            {playhead.playing ? t.pause : t.play}
          </button>
          <a class="button" {...linkTo(`/replay/${replay.id}`)}>
            {t.reviewRace}
          </a>
        </div>
      )}
    </div>
  );
}

/** Acts once `due` has kept one truthy value for a few seconds. */
function useLinger(due: unknown, act: () => void): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => latest.current(), LINGER_MS);
    return () => clearTimeout(timer);
  }, [due]);
}
