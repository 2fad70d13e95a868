import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "./Confirm";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  /** Spoken in place of the label, if that alone would not say what the button acts on. */
  spoken?: string;
  icon?: IconName;
  quiet?: boolean;
  disabled?: boolean;
  question: string;
  /** The answers. Default: the label, and Cancel. */
  yes?: string;
  no?: string;
  onConfirm(): void;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button that asks before it does something that is hard to undo. */
export function ConfirmedButton(props: Props) {
  const { label, spoken, icon, quiet, disabled, question, yes = label, no, onConfirm, children } = props;
  const [asking, setAsking] = useState(false);
  const answer = (confirmed: boolean) => {
    setAsking(false);
    if (confirmed) onConfirm();
  };
  return (
    <>
      <button
        type="button"
        class={quiet ? "quiet" : undefined}
        aria-label={spoken}
        disabled={disabled}
        onClick={() => setAsking(true)}
      >
        {icon && <Icon name={icon} />}
        {label}
      </button>
      {asking && (
        <Confirm question={question} yes={yes} no={no} onAnswer={answer}>
          {children}
        </Confirm>
      )}
    </>
  );
}
