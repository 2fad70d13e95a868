import { Icon } from "../ui/Icon";

export function Audience({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="audience" title="Spectators">
      <Icon name="eye" />
      {count} <span>watching</span>
    </span>
  );
}
