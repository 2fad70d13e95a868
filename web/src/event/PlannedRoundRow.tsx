import { summary } from "../kinds/titles";
import { MoreOptions } from "../setup/MoreOptions";
import { SettingsForm } from "../setup/SettingsForm";
import { optionsSummary } from "../setup/terms";
import { useServerKinds } from "../setup/useServerKinds";
import { Choice } from "../ui/Choice";
import { Icon, type IconName } from "../ui/Icon";
import type { Settings } from "../wire";
import { type PlannedRound, withSprint } from "./plan";
import { t } from "./sentences";

interface Props {
  round: PlannedRound;
  number: number;
  first: boolean;
  last: boolean;
  open: boolean;
  onToggle(): void;
  onChange(settings: Settings): void;
  onMove(by: -1 | 1): void;
  /** Absent if the round cannot be duplicated. */
  onDuplicate?(): void;
  onRemove(): void;
}

export function PlannedRoundRow(props: Props) {
  const { round, number, first, last, open, onToggle, onChange, onMove, onDuplicate, onRemove } = props;
  return (
    <li>
      <div class="round-line">
        <b class="round-number">{number}</b>
        <p>
          <strong>{summary(round.settings, round.imported)}</strong>{" "}
          <small>{optionsSummary(round.settings)}</small>
        </p>
        <div class="round-tools">
          <Tool icon="pencil" label={t.plan.edit(number)} expanded={open} onPress={onToggle} />
          <Tool icon="up" label={t.plan.moveUp(number)} onPress={first ? undefined : () => onMove(-1)} />
          <Tool icon="down" label={t.plan.moveDown(number)} onPress={last ? undefined : () => onMove(1)} />
          <Tool icon="copy" label={t.plan.duplicate(number)} onPress={onDuplicate} />
          <Tool icon="cross" label={t.plan.remove(number)} onPress={onRemove} />
        </div>
      </div>
      {open && <RoundSettings round={round} onChange={onChange} />}
    </li>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  expanded?: boolean;
  onPress?(): void;
}

/** Without `onPress` it does nothing but can keep the focus, as when a round has been moved to the top. */
function Tool({ icon, label, expanded, onPress }: ToolProps) {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}

function RoundSettings({ round: { settings, imported }, onChange }: Pick<Props, "round" | "onChange">) {
  const serverKinds = useServerKinds();
  return (
    <div class="round-settings">
      {imported && <MoreOptions open eventRound settings={settings} onChange={onChange} />}
      {!imported && (
        <Choice
          label={t.plan.format}
          note={settings.sprint ? t.plan.sprintHelp : undefined}
          options={[
            { value: "puzzle", label: t.plan.onePuzzle },
            { value: "sprint", label: t.plan.sprint },
          ]}
          value={settings.sprint ? "sprint" : "puzzle"}
          onChange={(format) => onChange(withSprint(settings, format === "sprint"))}
        />
      )}
      {!imported && serverKinds && (
        <SettingsForm eventRound serverKinds={serverKinds} settings={settings} onChange={onChange} />
      )}
      {!imported && !serverKinds && <p class="note">{t.plan.reachingServer}</p>}
      <p class="note">{settings.sprint ? t.plan.sprintBoardsHelp : t.plan.boardsHelp}</p>
    </div>
  );
}
