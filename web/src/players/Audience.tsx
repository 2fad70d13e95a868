import { Icon } from "../ui/Icon";
import { t } from "./sentences";

export function Audience({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="audience" title={t.spectators}>
      <Icon name="eye" />
      {t.watching(count, (word) => (
        <span>{word}</span>
      ))}
    </span>
  );
}
