import type { ComponentChildren } from "preact";
import { isLongName } from "../event-feed/Entrant";
import { ColourBadge } from "../players/ColourBadge";
import { coloured } from "../players/colour";
import { NameTag } from "../players/NameTag";
import type { Named } from "../text/namesakes";
import type { Standing } from "../wire";

export interface Step {
  standing: Standing;
  place: number;
  /** What earned the place, such as a time. */
  figure: string;
}

interface Props {
  title: string;
  /** Up to three, the best first. */
  steps: Step[];
  /** Shown instead, if there are none. */
  vacant: string;
  /** Goes over the winner. */
  children?: ComponentChildren;
}

export function Podium({ title, steps, vacant, children }: Props) {
  return (
    <section class="podium">
      <h2>{title}</h2>
      {steps.length === 0 ? (
        <p>{vacant}</p>
      ) : (
        <ol aria-label={title}>
          {steps.map(({ standing: { player, colour }, place, figure }, i) => (
            <li key={player.id} data-place={place} {...coloured(colour)}>
              {i === 0 && children}
              <ColourBadge colour={colour} name={player.name} />
              <PodiumName of={player} />
              <div class="podium-step">
                <b>{place}</b>
                <span>{figure}</span>
              </div>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function PodiumName({ of }: { of: Named }) {
  return (
    <p class={isLongName(of.name) ? "podium-name long" : "podium-name"}>
      <bdi translate={false}>{of.name}</bdi>
      <NameTag of={of} />
    </p>
  );
}
