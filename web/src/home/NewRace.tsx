import { useId, useState } from "preact/hooks";
import { createRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { pathTo } from "../room/address";
import { MoreOptions } from "../setup/MoreOptions";
import { SettingsForm } from "../setup/SettingsForm";
import { fittingLimit, statedShape } from "../setup/settings";
import type { NewRoom, Kind as ServerKind, Settings } from "../wire";

interface Props {
  serverKinds?: ServerKind[];
  settings: Settings;
  onChange(settings: Settings): void;
}

/** Outlives the page, so that the back button finds the pasted text again. */
let lastPasted = "";

/** The form that makes a room, for a generated puzzle or a pasted one. */
export function NewRace({ serverKinds, settings, onChange }: Props) {
  const [importing, setImporting] = useState(lastPasted !== "");
  const [text, setText] = useState(lastPasted);
  const [ownLimit, setOwnLimit] = useState<number>();
  const { busy, attempt, problem, dismiss } = useAttempt();
  const help = useId();
  lastPasted = importing ? text : "";

  const shape = statedShape(text);
  const limitSeconds = ownLimit ?? (shape ? fittingLimit(shape) : settings.limitSeconds);
  const changeImport = (next: Settings) => {
    if (next.limitSeconds !== limitSeconds) setOwnLimit(next.limitSeconds);
    else onChange({ ...next, limitSeconds: settings.limitSeconds });
  };
  const create = async () => {
    if (importing && text.trim() === "") throw new Error("Paste a puzzle’s link, game ID or record first.");
    const room: NewRoom = importing ? { ...settings, size: 0, limitSeconds, puzzle: text } : settings;
    navigate(pathTo({ code: (await createRoom(room)).code, watch: false }));
  };

  return (
    <>
      {importing ? (
        <div class="settings">
          <label class="field">
            <span>Your puzzle</span>
            <textarea
              rows={5}
              placeholder="https://puzz.link/p?…"
              aria-describedby={help}
              autocapitalize="none"
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <p class="note" id={help}>
            Paste a puzz.link or pzv.jp link, a game ID from Simon Tatham’s puzzles, or a Gridrace record. It
            may be up to 50×50, and must have exactly one solution.
          </p>
          <MoreOptions settings={{ ...settings, limitSeconds }} onChange={changeImport} />
        </div>
      ) : serverKinds ? (
        <SettingsForm serverKinds={serverKinds} settings={settings} onChange={onChange} />
      ) : (
        <p class="note">Reaching the server…</p>
      )}
      {problem}
      <button
        type="button"
        class="primary"
        disabled={!serverKinds}
        aria-busy={busy}
        onClick={() => busy || attempt(create)}
      >
        {busy && importing ? "Checking the puzzle…" : "Create a room"}
      </button>
      <button
        type="button"
        class="quiet source"
        onClick={() => {
          dismiss();
          setImporting(!importing);
        }}
      >
        {importing ? "Race on a new puzzle instead" : "Bring your own puzzle"}
      </button>
    </>
  );
}
