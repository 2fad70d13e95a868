import { PenSample } from "../chart/LineChart";
import { ColourBadge } from "../players/ColourBadge";
import { coloured } from "../players/colour";
import { NameTag } from "../players/NameTag";
import { isProgram } from "../text/programs";
import type { Run } from "../wire";
import { t } from "./sentences";

/** A run's name, after a sample of its line on the graph. */
export function RunName({ run, pen }: { run: Run; pen?: number }) {
  return (
    <span class="who" {...coloured(run.colour)}>
      {pen !== undefined && <PenSample pen={pen} />}
      <ColourBadge colour={run.colour} name={run.player.name} />
      <bdi>{run.player.name}</bdi>
      <NameTag of={run.player} />
      {run.bot && !isProgram(run.player) && <small class="scripted">{run.ghost ? t.ghost : t.bot}</small>}
    </span>
  );
}
