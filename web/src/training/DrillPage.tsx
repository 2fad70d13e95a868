import { useState } from "preact/hooks";
import { hasCode } from "../api/errors";
import { Rule } from "../board/Rule";
import { linkTo } from "../browser/router";
import type { Kind } from "../game/kind";
import { fullTitle } from "../kinds/titles";
import { MissingPage } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Figures } from "../ui/Figures";
import { DrillBoard } from "./DrillBoard";
import { t } from "./sentences";
import { toolFor, wordsFor } from "./techniques";
import { useDrills } from "./useDrills";

/** Drill after drill of one technique. */
export function DrillPage({ kind, technique }: { kind: Kind; technique: string }) {
  const { shown, error, pending, next } = useDrills(kind.name, technique);
  const [tally, setTally] = useState({ solved: 0, firstTry: 0 });
  if (hasCode(error, "no_drill")) return <MissingPage />;
  const { title, how, task } = wordsFor(kind.name, technique);
  const count = (firstTry: boolean) =>
    setTally((before) => ({ solved: before.solved + 1, firstTry: before.firstTry + Number(firstTry) }));
  return (
    <Shell title={t.drillOf(title)}>
      <main class="drill">
        <header>
          <p class="note">{fullTitle(kind.name)}</p>
          <h1>{title}</h1>
        </header>
        {shown ? (
          <DrillBoard
            key={shown.number}
            kind={kind}
            drill={shown.drill}
            task={task}
            firstTool={toolFor(technique)}
            onSolved={count}
            onNext={next}
          />
        ) : (
          <div class="drill-board">{pending}</div>
        )}
        <section class="card" aria-label={title}>
          <p>{how}</p>
          <Rule kind={kind} />
          <Figures of={{ [t.solved]: tally.solved, [t.atFirstTry]: tally.firstTry }} />
          <div class="row even">
            <a class="button" {...linkTo(`/drills/${kind.name}`)}>
              {t.allTechniques}
            </a>
            <a class="button" {...linkTo(`/learn/${kind.name}`)}>
              {t.lesson}
            </a>
          </div>
        </section>
      </main>
    </Shell>
  );
}
