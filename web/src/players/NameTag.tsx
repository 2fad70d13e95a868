import type { Named } from "../text/namesakes";

/** What tells namesakes apart. It stands outside the name, so that it shows when a long name is cut short. */
export function NameTag({ of: { tag } }: { of: Named }) {
  if (!tag) return null;
  return (
    <small class="name-tag" translate={false}>
      {` ${tag}`}
    </small>
  );
}
