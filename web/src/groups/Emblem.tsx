const colours = 6;

/** A group's initial on a tile. The colour comes from the name, so it is the same on the invite. */
export function Emblem({ name }: { name: string }) {
  const letters = [...name];
  const colour = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % colours;
  return (
    <span class="group-emblem" data-hue={colour} aria-hidden="true" translate={false}>
      {letters[0]?.toUpperCase()}
    </span>
  );
}
