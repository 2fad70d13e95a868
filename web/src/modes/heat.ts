import { defaults } from "./defaults";
import type { Mode } from "./mode";

/** One room of an event's round. The event seats its players, starts it and ends it. */
export const heat: Mode = { ...defaults };
