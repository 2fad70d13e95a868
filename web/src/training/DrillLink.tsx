import { linkTo } from "../browser/router";
import { t } from "./sentences";
import { drillPath, wordsFor } from "./techniques";

export function DrillLink({ kind, technique }: { kind: string; technique: string }) {
  return (
    <a class="drill-link" {...linkTo(drillPath(kind, technique))}>
      {t.drillOf(wordsFor(kind, technique).title)}
    </a>
  );
}
