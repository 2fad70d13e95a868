import { useState } from "preact/hooks";
import { range } from "../game/cells";

let celebrated = "";

/** Bursts once a race, though the verdict is shown again when the last rival finishes. */
export function Confetti({ race, pieces }: { race: string; pieces: number }) {
  const [fresh] = useState(race !== celebrated);
  celebrated = race;
  if (!fresh) return null;
  // Steps of the golden angle spread the pieces evenly, with no pattern to the eye.
  return (
    <div class="confetti" aria-hidden="true">
      {range(pieces).map((i) => (
        <i key={i} style={{ "--angle": `${i * 137.5}deg`, "--reach": `${70 + ((i * 53) % 110)}px` }} />
      ))}
    </div>
  );
}
