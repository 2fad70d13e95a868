import { duration } from "../text/format";
import type { Settings } from "../wire";
import { extras, hintTerms } from "./terms";

const limits = [60, 120, 300, 600, 1200, 1800, 3600, 7200];

const penalties = [0, 10, 20, 30, 60, 120];

interface Props {
  settings: Settings;
  open?: boolean;
  onChange(settings: Settings): void;
}

/** The settings that do not choose the puzzle. */
export function MoreOptions({ settings, onChange, open }: Props) {
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  return (
    <details class="more" open={open}>
      <summary>
        More options{" "}
        <small>
          {duration(settings.limitSeconds)} limit · {hintTerms(settings.hintSeconds)}
          {extras(settings)}
        </small>
      </summary>
      <label>
        Time limit
        <select
          value={settings.limitSeconds}
          onChange={(event) => change({ limitSeconds: Number(event.currentTarget.value) })}
        >
          {including(limits, settings.limitSeconds).map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)}
            </option>
          ))}
        </select>
      </label>
      <label>
        Hints in a race
        <select
          value={settings.hintSeconds}
          onChange={(event) => change({ hintSeconds: Number(event.currentTarget.value) })}
        >
          {including(penalties, settings.hintSeconds).map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? `+${duration(seconds)} each` : "Off"}
            </option>
          ))}
        </select>
      </label>
      <label>
        Series
        <select
          value={settings.bestOf}
          onChange={(event) => change({ bestOf: Number(event.currentTarget.value) })}
        >
          <option value={0}>Running score</option>
          <option value={3}>Best of 3</option>
          <option value={5}>Best of 5</option>
        </select>
      </label>
      <label>
        <span>
          List this room publicly <small>Strangers can then watch and join it.</small>
        </span>
        <input
          type="checkbox"
          checked={settings.listed}
          onChange={(event) => change({ listed: event.currentTarget.checked })}
        />
      </label>
      <label>
        Spectators see boards during the race
        <input
          type="checkbox"
          checked={!settings.hideBoards}
          onChange={(event) => change({ hideBoards: !event.currentTarget.checked })}
        />
      </label>
    </details>
  );
}

/** A menu's values, with room for one that was set through the API. */
function including(values: number[], value = 0): number[] {
  return [...new Set([...values, value])].sort((a, b) => a - b);
}
