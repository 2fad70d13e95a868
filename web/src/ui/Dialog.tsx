import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./sentences";

interface Props {
  title: string;
  /** For what cannot be shown again: a press outside, which may be a slip, does not close it. */
  deliberate?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel, open while mounted. Done, Escape and a press outside it close it. */
export function Dialog(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Safari lacks the closedby attribute. A drag that only ends outside, as in selecting text, must not close.
  const pressedOutside = useRef(false);
  const notePress = (event: TargetedMouseEvent<HTMLDialogElement>) => {
    pressedOutside.current = !props.deliberate && onBackdrop(event);
  };
  const closeIfOutside = (event: TargetedMouseEvent<HTMLDialogElement>) => {
    if (pressedOutside.current && onBackdrop(event)) event.currentTarget.close();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={dialog}
      class="card"
      aria-labelledby={heading}
      onClose={props.onClose}
      onPointerDown={notePress}
      onClick={closeIfOutside}
    >
      <h2 id={heading}>{props.title}</h2>
      {props.children}
      <form method="dialog" class="actions">
        <button type="submit">{t.done}</button>
      </form>
    </dialog>
  );
}

/** The backdrop's events have the dialog as their target, and so do those of the dialog's own padding. */
function onBackdrop({
  target,
  currentTarget,
  clientX,
  clientY,
}: TargetedMouseEvent<HTMLDialogElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const inside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  return target === currentTarget && !inside;
}
