import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { kindNamed, kinds } from "../kinds";
import { loadLesson } from "../kinds/lesson";
import { fullTitle } from "../kinds/titles";
import { MissingPage } from "../site/Notices";
import { OnDemand } from "../site/OnDemand";
import { Shell } from "../site/Shell";
import { LessonPage } from "./LessonPage";
import { t } from "./sentences";

const loaders = new Map(kinds.map((kind) => [kind, () => loadLesson(kind)]));

/** A kind's lesson, or without a name the list of lessons. */
export function Learn({ name }: { name?: string }) {
  if (!name) return <Contents />;
  const kind = kindNamed(name);
  const load = kind && loaders.get(kind);
  if (!kind || !load) return <MissingPage />;
  return <OnDemand load={load}>{(lesson) => <LessonPage kind={kind} lesson={lesson} />}</OnDemand>;
}

function Contents() {
  return (
    <Shell title={t.learn}>
      <main class="learn">
        <header>
          <h1>{t.heading}</h1>
          <p>{t.introduction}</p>
        </header>
        <div class="cards contents">
          {kinds.map((kind) => (
            <section key={kind.name} class="card">
              <Drawing kind={kind} {...kind.sample} />
              <h2>
                <a {...linkTo(`/learn/${kind.name}`)}>{fullTitle(kind.name)}</a>
              </h2>
              <p class="note">{kind.goal}</p>
              <Rule kind={kind} />
            </section>
          ))}
        </div>
        <h2>{t.getFaster}</h2>
        <p>{t.aboutDrills}</p>
        <a class="button primary" {...linkTo("/drills")}>
          {t.chooseDrill}
        </a>
      </main>
    </Shell>
  );
}
