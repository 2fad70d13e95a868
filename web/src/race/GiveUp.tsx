import { useState } from "preact/hooks";
import { modeOf } from "../modes";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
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
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onConfirm();
  };
  return (
    <>
      <button type="button" class="quiet" disabled={disabled} onClick={() => setAsking(true)}>
        <Icon name="flag" />
        {t.giveUp}
      </button>
      {asking && (
        <Confirm question={t.giveUpQuestion} yes={t.giveUp} no={t.keepSolving} onAnswer={answer}>
          {cost(state)}
        </Confirm>
      )}
    </>
  );
}

function cost(state: State): string {
  if (ratingAtStake(state)) return t.giveUpRated;
  if (pointsUnearned(state)) return t.giveUpUnearned;
  return modeOf(state).costOfGivingUp(state);
}
