import { useId } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import { range } from "../game/cells";
import { kinds } from "../kinds";
import { difficultyName } from "../kinds/titles";
import { Choice } from "../ui/Choice";
import type { Kind as ServerKind, Settings } from "../wire";
import { MoreOptions } from "./MoreOptions";
import { t } from "./sentences";
import { difficulties, isOffered, withPuzzle } from "./settings";

interface Props {
  serverKinds: ServerKind[];
  settings: Settings;
  /** Leaves out the options that only a room has. */
  eventRound?: boolean;
  onChange(settings: Settings): void;
}

export function SettingsForm({ serverKinds, settings, eventRound, onChange }: Props) {
  const group = useId();
  const serverKindOf = (name: string) => serverKinds.find((o) => o.name === name);
  const change = (part: Partial<Settings>) =>
    onChange(withPuzzle(settings, part, serverKindOf(part.kind ?? settings.kind)));
  const chosenKind = serverKindOf(settings.kind);
  const { minSize = settings.size, maxSize = settings.size, minExpertSize } = chosenKind ?? {};
  return (
    <div class="settings">
      <fieldset class="kinds">
        <legend>{t.puzzle}</legend>
        <div>
          {kinds.map((kind) => {
            const serverKind = serverKindOf(kind.name);
            return (
              serverKind && (
                <label key={kind.name}>
                  <input
                    type="radio"
                    name={group}
                    checked={kind.name === settings.kind}
                    onChange={() => change({ kind: kind.name, size: serverKind.defaultSize })}
                  />
                  <span class="swatch" style={{ "--columns": kind.sample.puzzle.width }}>
                    <Drawing kind={kind} {...kind.sample} />
                  </span>
                  <strong>{kind.title}</strong> <small>{kind.subtitle}</small>
                </label>
              )
            );
          })}
        </div>
      </fieldset>
      {!settings.sprint && (
        <>
          <Choice
            label={t.size}
            note={`${settings.size}×${settings.size}`}
            options={range(maxSize - minSize + 1)
              .map((i) => minSize + i)
              .map((n) => ({ value: n, label: `${n}×${n}`, short: String(n) }))}
            value={settings.size}
            onChange={(size) => change({ size })}
          />
          <Choice
            label={t.difficulty}
            options={difficulties.map((value) => ({
              value,
              label: difficultyName(value),
              disabled: !isOffered(value, settings.size, chosenKind),
            }))}
            note={minExpertSize && settings.size < minExpertSize ? t.expertFrom(minExpertSize) : undefined}
            value={settings.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
        </>
      )}
      {/* None of them applies to a round that is a sprint. */}
      {!(eventRound && settings.sprint) && (
        <MoreOptions eventRound={eventRound} settings={settings} onChange={onChange} />
      )}
    </div>
  );
}
