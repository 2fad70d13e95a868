import { useLayoutEffect } from "preact/hooks";
import { clock } from "../text/format";
import { locale } from "../text/language";
import type { Run } from "../wire";
import { t } from "./sentences";
import { movesMade, step } from "./timeline";
import type { Playhead } from "./usePlayhead";

interface Props {
  playhead: Playhead;
  /** The run whose moves are stepped through. */
  run: Run;
}

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

const glyphs = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  previousMove: "M6 6v12M18 6v12l-8-6z",
  nextMove: "M18 6v12M6 6v12l8-6z",
};

function Control(props: {
  name: keyof typeof glyphs;
  keys: keyof typeof t.keys;
  class?: string;
  onClick(): void;
}) {
  const { name, keys } = props;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={t[name]}
      aria-keyshortcuts={keys}
      title={t.withKey(t[name], t.keys[keys])}
      onClick={props.onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={glyphs[name]} />
      </svg>
    </button>
  );
}

function position({ playhead, run }: Props): string {
  return t.moveOf(movesMade(run, playhead.moment), run.moves.length);
}

export function PlaybackControls({ playhead, run }: Props) {
  const move = (by: 1 | -1) => playhead.seek(step(run, playhead.moment, by, playhead.length));
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = { " ": playhead.toggle, ArrowLeft: () => move(-1), ArrowRight: () => move(1) }[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
      // These have their own use for the key.
      const ownerSelector = event.key === " " ? "button, summary" : ".enlarged";
      if ((event.target as Element).closest(`${ownerSelector}, dialog, select, input:not([type=range])`))
        return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class="transport">
      <Control name="previousMove" keys="ArrowLeft" onClick={() => move(-1)} />
      <Control
        name={playhead.playing ? "pause" : "play"}
        keys="Space"
        class="primary"
        onClick={playhead.toggle}
      />
      <Control name="nextMove" keys="ArrowRight" onClick={() => move(1)} />
      <p>
        <b role="timer" translate={false} aria-label={t.raceTime}>
          {clock(playhead.moment.at, true)}
        </b>
        <small aria-live={playhead.playing ? "off" : "polite"}>{position({ playhead, run })}</small>
      </p>
      <select
        aria-label={t.speed}
        value={playhead.speed}
        onChange={(event) => playhead.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed.toLocaleString(locale)}×
          </option>
        ))}
      </select>
    </div>
  );
}

/** A slider as wide as the graph's time axis. Up and Down move it by a second. */
export function Scrubber({ playhead, run }: Props) {
  const { length, moment } = playhead;
  return (
    <input
      class="scrubber"
      type="range"
      aria-label={t.position}
      aria-valuetext={t.positionValue(clock(moment.at), clock(length), position({ playhead, run }))}
      max={length}
      value={Math.round(moment.at)}
      onInput={(event) => playhead.seek({ at: event.currentTarget.valueAsNumber })}
      onKeyDown={(event) => {
        const by = { ArrowUp: 1000, ArrowDown: -1000 }[event.key];
        if (!by) return;
        event.preventDefault();
        playhead.seek({ at: Math.max(0, Math.min(length, moment.at + by)) });
      }}
    />
  );
}
