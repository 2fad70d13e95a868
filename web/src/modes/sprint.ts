import { heat } from "./heat";
import type { Mode } from "./mode";
import { privateRoom } from "./private";

export const sprintRoom: Mode = { ...privateRoom };

export const sprintHeat: Mode = { ...heat };
