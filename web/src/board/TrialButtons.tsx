import { Icon } from "../ui/Icon";
import { t } from "./sentences";

interface Props {
  open: boolean;
  /** The board is solved. */
  disabled: boolean;
  onAction(action: "trial" | "discard"): void;
}

/** Trial, or else Keep and Discard in the same space. Trial and Keep are one element, which keeps the focus. */
export function TrialButtons({ open, disabled, onAction }: Props) {
  const label = open ? t.keep : t.trial;
  return (
    <div class="trial-buttons" data-open={open || undefined}>
      <button
        type="button"
        title={t.withKey(open ? t.keepTitle : t.trialTitle, "T")}
        aria-keyshortcuts="T"
        aria-disabled={disabled}
        onClick={() => onAction("trial")}
      >
        <Icon name={open ? "pin" : "flask"} />
        <span>{label}</span>
      </button>
      {open && (
        <button
          type="button"
          title={t.withKey(t.discardTitle, "Q")}
          aria-keyshortcuts="Q"
          onClick={() => onAction("discard")}
        >
          <Icon name="cross" />
          <span>{t.discard}</span>
        </button>
      )}
    </div>
  );
}
