import { coloured, initialOf, shapeOf } from "./colour";

/** A player's colour, shape and initial. It grows with the font. The name must stand beside it. */
export function ColourBadge({ colour, name }: { colour?: number; name: string }) {
  return (
    <i
      class="colour-badge"
      aria-hidden="true"
      data-shape={shapeOf(colour)}
      data-initial={initialOf(name)}
      {...coloured(colour)}
    />
  );
}
