import { useId, useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { createRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { pathTo } from "../room/address";
import { MoreOptions } from "../setup/MoreOptions";
import { SettingsForm } from "../setup/SettingsForm";
import { fittingLimit, statedShape } from "../setup/settings";
import type { NewRoom, Kind as ServerKind, Settings } from "../wire";
import { t } from "./sentences";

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
    onChange({ ...next, limitSeconds: settings.limitSeconds });
  };
  const create = async () => {
    if (importing && text.trim() === "") throw new WordedError(t.nothingPasted);
    const room: NewRoom = importing ? { ...settings, size: 0, limitSeconds, puzzle: text } : settings;
    navigate(pathTo({ code: (await createRoom(room)).code, watch: false }));
  };

  return (
    <>
      {importing ? (
        <div class="settings">
          <label class="field">
            <span>{t.yourPuzzle}</span>
            <textarea
              rows={5}
              placeholder={t.importExample}
              aria-describedby={help}
              autocapitalize="none"
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <p class="note" id={help}>
            {t.importHelp}
          </p>
          <MoreOptions settings={{ ...settings, limitSeconds }} onChange={changeImport} />
        </div>
      ) : serverKinds ? (
        <SettingsForm serverKinds={serverKinds} settings={settings} onChange={onChange} />
      ) : (
        <p class="note">{t.reachingServer}</p>
      )}
      {problem}
      <button
        type="button"
        class="primary"
        disabled={!serverKinds}
        aria-busy={busy}
        onClick={() => busy || attempt(create)}
      >
        {busy && importing ? t.checkingPuzzle : t.createRoom}
      </button>
      <button
        type="button"
        class="quiet source"
        onClick={() => {
          dismiss();
          setImporting(!importing);
        }}
      >
        {importing ? t.generatePuzzle : t.importPuzzle}
      </button>
    </>
  );
}
