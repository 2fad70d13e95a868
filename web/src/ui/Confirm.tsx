import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./sentences";

interface Props {
  question: string;
  yes: string;
  /** Default: Cancel. */
  no?: string;
  onAnswer(yes: boolean): void;
  children: ComponentChildren;
}

/** A modal question, open while mounted. Escape answers no. */
export function Confirm({ question, yes, no = t.cancel, onAnswer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="card"
      aria-labelledby={heading}
      onClose={(event) => onAnswer(event.currentTarget.returnValue === "yes")}
    >
      <h2 id={heading}>{question}</h2>
      <p>{children}</p>
      <form method="dialog" class="actions">
        <button type="submit" value="no">
          {no}
        </button>
        <button type="submit" value="yes" class="primary">
          {yes}
        </button>
      </form>
    </dialog>
  );
}
