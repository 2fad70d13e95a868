import { duration } from "../text/format";
import type { Settings } from "../wire";
import { t } from "./sentences";
import { optionsSummary } from "./terms";

const limits = [60, 120, 300, 600, 1200, 1800, 3600, 7200];

/** Stands for an untimed race in the menu of limits. */
const noLimit = 0;

const penalties = [0, 10, 20, 30, 60, 120];

const delays = [0, 10, 30, 60, 120, 300, 600];

interface Props {
  settings: Settings;
  open?: boolean;
  /** For a round of an event, which has no series and is not listed. */
  eventRound?: boolean;
  onChange(settings: Settings): void;
}

/** The settings that do not choose the puzzle. */
export function MoreOptions({ settings, onChange, open, eventRound }: Props) {
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  return (
    <details class="more" open={open}>
      <summary>
        {t.moreOptions} <small>{optionsSummary(settings)}</small>
      </summary>
      {!settings.sprint && <TimeOptions settings={settings} change={change} />}
      {!eventRound && <RoomOptions settings={settings} change={change} />}
      <label>
        {t.showBoards}
        <input
          type="checkbox"
          checked={!settings.hideBoards}
          onChange={(event) => change({ hideBoards: !event.currentTarget.checked })}
        />
      </label>
      <label>
        <span>
          {t.boardDelay} <small>{t.boardDelayHelp}</small>
        </span>
        <select
          value={settings.boardDelaySeconds ?? 0}
          disabled={settings.hideBoards}
          onChange={(event) => change({ boardDelaySeconds: Number(event.currentTarget.value) })}
        >
          {including(delays, settings.boardDelaySeconds).map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? duration(seconds) : t.noDelay}
            </option>
          ))}
        </select>
      </label>
    </details>
  );
}

interface PartProps {
  settings: Settings;
  change(part: Partial<Settings>): void;
}

function TimeOptions({ settings, change }: PartProps) {
  const changeLimit = (seconds: number) =>
    change(seconds === noLimit ? { untimed: true } : { untimed: false, limitSeconds: seconds });
  return (
    <>
      <label>
        {t.timeLimit}
        <select
          value={settings.untimed ? noLimit : settings.limitSeconds}
          onChange={(event) => changeLimit(Number(event.currentTarget.value))}
        >
          {(settings.untimed ? limits : including(limits, settings.limitSeconds)).map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)}
            </option>
          ))}
          <option value={noLimit}>{t.noLimit}</option>
        </select>
      </label>
      <label>
        {t.hintsInRace}
        <select
          value={settings.hintSeconds}
          onChange={(event) => change({ hintSeconds: Number(event.currentTarget.value) })}
        >
          {including(penalties, settings.hintSeconds).map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? t.hintCost(duration(seconds)) : t.off}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

function RoomOptions({ settings, change }: PartProps) {
  return (
    <>
      <label>
        {t.series}
        <select
          value={settings.bestOf}
          onChange={(event) => change({ bestOf: Number(event.currentTarget.value) })}
        >
          <option value={0}>{t.runningScore}</option>
          <option value={3}>{t.bestOf(3)}</option>
          <option value={5}>{t.bestOf(5)}</option>
        </select>
      </label>
      <label>
        <span>
          {t.listRoom} <small>{t.listRoomHelp}</small>
        </span>
        <input
          type="checkbox"
          checked={settings.listed}
          onChange={(event) => change({ listed: event.currentTarget.checked })}
        />
      </label>
    </>
  );
}

/** A menu's values, with room for one that was set through the API. */
function including(values: number[], value = 0): number[] {
  return [...new Set([...values, value])].sort((a, b) => a - b);
}
