import { useState } from "preact/hooks";
import { modeOf } from "../modes";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import type { State } from "../wire";
import { ratingAtStake } from "./rating";

/** The button that gives up, after saying what that costs. */
export function GiveUp({
  state,
  disabled,
  onConfirm,
}: {
  state: State;
  disabled: boolean;
  onConfirm(): void;
}) {
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onConfirm();
  };
  return (
    <>
      <button type="button" class="quiet" disabled={disabled} onClick={() => setAsking(true)}>
        <Icon name="flag" />
        Give up
      </button>
      {asking && (
        <Confirm question="Give up this race?" yes="Give up" no="Keep solving" onAnswer={answer}>
          {ratingAtStake(state)
            ? "This race is rated: giving up counts as a loss, and your rating will fall."
            : modeOf(state).costOfGivingUp(state)}
        </Confirm>
      )}
    </>
  );
}
