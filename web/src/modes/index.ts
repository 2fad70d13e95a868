import type { Mode as ModeName } from "../wire";
import { dailyAttempt } from "./daily";
import { defaults } from "./defaults";
import { heat } from "./heat";
import { match } from "./match";
import type { Mode } from "./mode";
import { privateRoom } from "./private";
import { sprintHeat, sprintRoom } from "./sprint";

const modes: Record<ModeName, Mode> = {
  private: privateRoom,
  match,
  daily: dailyAttempt,
  heat,
  sprint: sprintRoom,
  sprint_heat: sprintHeat,
};

/** The mode of a room, a listed race, a past race or a replay. A newer server may name one that is not here. */
export function modeOf({ mode }: { mode: ModeName }): Mode {
  return Object.hasOwn(modes, mode) ? modes[mode] : defaults;
}
