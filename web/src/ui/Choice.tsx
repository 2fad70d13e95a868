import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  /** Beside the label, such as why an option is disabled. */
  note?: string;
  /** A `short` label is what is shown. The full one is still what is spoken. */
  options: { value: T; label: string; short?: string; disabled?: boolean }[];
  value: T;
  onChange(value: T): void;
}

/** Radio buttons that look like one switch. They wrap if there are many. */
export function Choice<T extends string | number>({ label, note, options, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>
        {label}
        {note && <small> {note}</small>}
      </legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={group}
              aria-label={option.short && option.label}
              disabled={option.disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.short ?? option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
