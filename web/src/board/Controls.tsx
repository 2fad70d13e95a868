import { useMemo, useRef } from "preact/hooks";
import type { Kind } from "../game/kind";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { t } from "./sentences";
import type { Actions } from "./shortcuts";
import { TrialButtons } from "./TrialButtons";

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
  actions: Actions;
  /** What a hint costs. Absent when hints are off. */
  hintSeconds?: number;
  /** A hint is open, and the button would get another. */
  newHint?: boolean;
  /** Trials may be used. */
  trials: boolean;
}

/** The row under the board. A button with nothing to do stays focusable, so that the keys keep working. */
export function Controls({ kind, tool, onTool, actions, hintSeconds, newHint, trials }: Props) {
  // Every move brings new actions, but few moves change how the row looks.
  const latest = useRef(actions);
  latest.current = actions;
  const cost = hintSeconds ? t.hintCost(hintSeconds) : undefined;
  const badge = newHint ? t.newHintBadge(hintSeconds ?? 0) : cost;
  const row = () => (
    <div class={trials ? "controls with-trials" : "controls"}>
      <Choice
        label={t.toolSwitch}
        options={kind.tools.map(({ id, label }) => ({ value: id, label }))}
        value={tool}
        onChange={(id) => onTool(id)}
      />
      {trials && (
        <TrialButtons
          open={!!actions.discard}
          disabled={!actions.trial}
          onAction={(action) => latest.current[action]?.()}
        />
      )}
      {buttons
        .filter(({ action }) => action !== "hint" || hintSeconds !== undefined)
        .map(({ action, key }) => {
          const another = action === "hint" && newHint;
          const name = another ? t.newHint(hintSeconds ?? 0) : undefined;
          const keys = another ? "Shift+H" : key;
          return (
            <button
              key={action}
              type="button"
              title={t.withKey(name ?? t.actions[action], keys)}
              aria-label={name}
              aria-keyshortcuts={keys}
              aria-disabled={!actions[action]}
              onClick={() => latest.current[action]?.()}
            >
              <Icon name={action} />
              <span>{t.actions[action]}</span>
              {action === "hint" && badge && <b class="cost"> {badge}</b>}
            </button>
          );
        })}
    </div>
  );
  return useMemo(row, [
    kind,
    tool,
    onTool,
    hintSeconds,
    newHint,
    trials,
    !actions.trial,
    !actions.discard,
    ...buttons.map(({ action }) => !actions[action]),
  ]);
}
