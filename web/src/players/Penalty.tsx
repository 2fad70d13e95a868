import { t } from "./sentences";

export function Penalty({ ms }: { ms: number }) {
  return (
    <small class="penalty">
      {t.penalty(ms / 1000, (words) => (
        <i class="spoken">{words}</i>
      ))}
    </small>
  );
}
