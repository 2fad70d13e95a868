import type { Kind } from "../game/kind";
import { memo } from "../ui/memo";
import { t } from "./sentences";

/** The rule in force, with its picture. */
export const Rule = memo(({ kind }: { kind: Kind }) => {
  return (
    <figure class="rule">
      <div>{kind.rule.picture()}</div>
      <figcaption data-name={t.ruleName(kind.rule.name)}>
        <strong>{t.ruleName(kind.rule.name)}</strong> {kind.rule.text}
      </figcaption>
    </figure>
  );
});
