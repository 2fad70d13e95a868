import { useMemo, useRef } from "preact/hooks";
import type { Kind } from "../game/kind";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { t } from "./sentences";
import type { Action } from "./shortcuts";

const buttons = [
  { action: "undo", key: "U" },
  { action: "redo", key: "Y" },
  { action: "reset", key: "R" },
  { action: "check", key: "C" },
  { action: "hint", key: "H" },
] as const;

interface Props {
  kind: Kind;
  tool: string;
  onTool(id: string): void;
  actions: Partial<Record<Action, () => void>>;
  /** What a hint costs. Absent when hints are off. */
  hintSeconds?: number;
}

/** The row under the board. A button with nothing to do stays focusable, so that the keys keep working. */
export function Controls({ kind, tool, onTool, actions, hintSeconds }: Props) {
  // Every move brings new actions, but few moves change how the row looks.
  const latest = useRef(actions);
  latest.current = actions;
  const row = () => (
    <div class="controls">
      <Choice
        label={t.toolSwitch}
        options={kind.tools.map(({ id, label }) => ({ value: id, label }))}
        value={tool}
        onChange={(id) => onTool(id)}
      />
      {buttons
        .filter(({ action }) => action !== "hint" || hintSeconds !== undefined)
        .map(({ action, key }) => (
          <button
            key={action}
            type="button"
            title={t.withKey(t.actions[action], key)}
            aria-keyshortcuts={key}
            aria-disabled={!actions[action]}
            onClick={() => latest.current[action]?.()}
          >
            <Icon name={action} />
            <span>{t.actions[action]}</span>
            {action === "hint" && !!hintSeconds && <b class="cost"> {t.hintCost(hintSeconds)}</b>}
          </button>
        ))}
    </div>
  );
  return useMemo(row, [kind, tool, onTool, hintSeconds, ...buttons.map(({ action }) => !actions[action])]);
}
