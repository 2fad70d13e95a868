import { useMemo, useRef } from "preact/hooks";
import type { Kind } from "../game/kind";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { Action } from "./shortcuts";

const buttons = [
  { action: "undo", label: "Undo", key: "U" },
  { action: "redo", label: "Redo", key: "Y" },
  { action: "reset", label: "Reset", key: "R" },
  { action: "check", label: "Check", key: "C" },
  { action: "hint", label: "Hint", key: "H" },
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
        label="Mode"
        options={kind.tools.map(({ id, label }) => ({ value: id, label }))}
        value={tool}
        onChange={(id) => onTool(id)}
      />
      {buttons
        .filter(({ action }) => action !== "hint" || hintSeconds !== undefined)
        .map(({ action, label, key }) => (
          <button
            key={action}
            type="button"
            title={`${label} (${key})`}
            aria-keyshortcuts={key}
            aria-disabled={!actions[action]}
            onClick={() => latest.current[action]?.()}
          >
            <Icon name={action} />
            <span>{label}</span>
            {action === "hint" && !!hintSeconds && <b class="cost"> +{hintSeconds} s</b>}
          </button>
        ))}
    </div>
  );
  return useMemo(row, [kind, tool, onTool, hintSeconds, ...buttons.map(({ action }) => !actions[action])]);
}
