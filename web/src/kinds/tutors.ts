import type { Tutor } from "../game/hint";
import type { Kind } from "../game/kind";
import { tutor as heyawake } from "./heyawake/tutor";
import { tutor as shikaku } from "./shikaku/tutor";

const tutors: Record<string, Tutor> = { heyawake, "heyawake-nikoli": heyawake, shikaku };

/** For a kind that has no tutor yet: the server's sentences, and nothing drawn but each step's own cells. */
const plain: Tutor = { word: () => undefined, draw: () => null, endsAssumption: [] };

export function tutorFor(kind: Kind): Tutor {
  return tutors[kind.name] ?? plain;
}
