import { useState } from "preact/hooks";
import { createRoom } from "../api/rooms";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { PuzzleField } from "../puzzlefile/PuzzleField";
import { statedShape } from "../puzzlefile/shape";
import { checkPuzzleText } from "../puzzlefile/text";
import { useFileDrop } from "../puzzlefile/useFileDrop";
import { usePuzzleText } from "../puzzlefile/usePuzzleText";
import { seatPath } from "../room/address";
import { MoreOptions } from "../setup/MoreOptions";
import { OrganiseSwitch } from "../setup/OrganiseSwitch";
import { SettingsForm } from "../setup/SettingsForm";
import { fittingLimit } from "../setup/timeLimit";
import type { NewRoom, Kind as ServerKind, Settings } from "../wire";
import { t } from "./sentences";

interface Props {
  serverKinds?: ServerKind[];
  settings: Settings;
  onChange(settings: Settings): void;
}

/** Outlives the page, so that the back button finds the pasted text again. */
let lastPasted = "";

/** The form that makes a room, for a generated puzzle or one that is pasted or in a file. */
export function NewRace({ serverKinds, settings, onChange }: Props) {
  const [importing, setImporting] = useState(lastPasted !== "");
  const puzzle = usePuzzleText(lastPasted);
  const { text } = puzzle;
  const [ownLimit, setOwnLimit] = useState<number>();
  const [organise, setOrganise] = useState(false);
  const { busy, attempt, error, problem, dismiss } = useAttempt();
  const openFiles = (files: File[]) => {
    setImporting(true);
    void attempt(() => puzzle.open(files));
  };
  const dropping = useFileDrop(openFiles);
  lastPasted = importing ? text : "";

  const shape = statedShape(text);
  const limitSeconds = ownLimit ?? (shape ? fittingLimit(shape) : settings.limitSeconds);
  const changeImport = (next: Settings) => {
    if (next.limitSeconds !== limitSeconds) setOwnLimit(next.limitSeconds);
    onChange({ ...next, limitSeconds: settings.limitSeconds });
  };
  const create = async () => {
    if (importing) checkPuzzleText(text);
    const room: NewRoom = importing ? { ...settings, size: 0, limitSeconds, puzzle: text } : settings;
    const { code } = await createRoom(organise ? { ...room, organise } : room);
    navigate(seatPath(code));
  };

  return (
    <>
      {importing ? (
        <div class="settings">
          <PuzzleField puzzle={puzzle} error={error} dropping={dropping} onFiles={openFiles} />
          <MoreOptions settings={{ ...settings, limitSeconds }} onChange={changeImport} />
        </div>
      ) : serverKinds ? (
        <SettingsForm serverKinds={serverKinds} settings={settings} onChange={onChange} />
      ) : (
        <p class="note">{t.reachingServer}</p>
      )}
      <OrganiseSwitch checked={organise} onChange={setOrganise} />
      {!importing && problem}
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
