import { t } from "./sentences";

/** Whether the host sits the races out. It is no setting of a race, so it is not among those. */
export function OrganiseSwitch({ checked, onChange }: { checked: boolean; onChange(on: boolean): void }) {
  return (
    <div class="more">
      <label>
        <span>
          {t.organise} <small>{t.organiseHelp}</small>
        </span>
        <input
          type="checkbox"
          checked={checked}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    </div>
  );
}
