import { modeOf } from "../modes";
import { ConfirmedButton } from "../ui/ConfirmedButton";
import type { State } from "../wire";
import { pointsUnearned, ratingAtStake } from "./rating";
import { t } from "./sentences";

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
  return (
    <ConfirmedButton
      label={t.giveUp}
      icon="flag"
      quiet
      disabled={disabled}
      question={t.giveUpQuestion}
      no={t.keepSolving}
      onConfirm={onConfirm}
    >
      {cost(state)}
    </ConfirmedButton>
  );
}

function cost(state: State): string {
  if (ratingAtStake(state)) return t.giveUpRated;
  if (pointsUnearned(state)) return t.giveUpUnearned;
  return modeOf(state).costOfGivingUp(state);
}
