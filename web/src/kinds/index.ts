import type { Kind } from "../game/kind";
import { heyawake, heyawakeNikoli } from "./heyawake";
import { shikaku } from "./shikaku";

/** Every kind that the client plays, in the order offered. */
export const kinds: [Kind, ...Kind[]] = [shikaku, heyawake, heyawakeNikoli];

export function kindNamed(name: string): Kind | undefined {
  return kinds.find((kind) => kind.name === name);
}
