import { useState } from "preact/hooks";
import type { RoomProps } from "../room/props";
import { everyone } from "../room/seats";
import { SettingsForm } from "../setup/SettingsForm";
import { Confirm } from "../ui/Confirm";
import type { Kind as ServerKind, Settings } from "../wire";
import { t } from "./sentences";

/** The settings for the next race. Another series starts the score again, so that change asks first. */
export function NextSettings({ room, state, serverKinds }: RoomProps & { serverKinds: ServerKind[] }) {
  const [bestOf, setBestOf] = useState<number>();
  // Once a series is won, the next race starts the score again anyway.
  const scoreAtStake = !state.champion && everyone(state).some(({ wins }) => wins > 0);
  const change = (settings: Settings) => {
    if (scoreAtStake && settings.bestOf !== state.settings.bestOf) setBestOf(settings.bestOf);
    else room.configure(settings);
  };
  const answer = (yes: boolean) => {
    if (yes && bestOf !== undefined) room.configure({ ...state.settings, bestOf });
    setBestOf(undefined);
  };
  return (
    <>
      <SettingsForm serverKinds={serverKinds} settings={state.settings} onChange={change} />
      {bestOf !== undefined && (
        <Confirm question={t.resetScoreQuestion} yes={t.resetScore} no={t.keepScore} onAnswer={answer}>
          {t.resetScoreWarning}
        </Confirm>
      )}
    </>
  );
}
