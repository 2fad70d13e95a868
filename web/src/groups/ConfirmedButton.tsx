import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { t } from "./sentences";

interface Props {
  label: string;
  /** Spoken in place of the label, if that alone would not say what the button acts on. */
  spoken?: string;
  question: string;
  onConfirm(): void;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button that asks before it does something that is hard to undo. */
export function ConfirmedButton({ label, spoken, question, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onConfirm();
  };
  return (
    <>
      <button type="button" aria-label={spoken} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm question={question} yes={label} no={t.cancel} onAnswer={answer}>
          {children}
        </Confirm>
      )}
    </>
  );
}
