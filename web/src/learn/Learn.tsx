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

const loaders = new Map(kinds.map((kind) => [kind, () => loadLesson(kind)]));

/** A kind's lesson, or without a name the list of lessons. */
export function Learn({ name }: { name?: string }) {
  if (!name) return <Contents />;
  const kind = kindNamed(name);
  const load = kind && loaders.get(kind);
  if (!kind || !load)
    return (
      <Shell title="No such page">
        <MissingPage />
      </Shell>
    );
  return <OnDemand load={load}>{(lesson) => <LessonPage kind={kind} lesson={lesson} />}</OnDemand>;
}

function Contents() {
  return (
    <Shell title="Learn">
      <main class="learn">
        <header>
          <h1>Learn a puzzle in two minutes</h1>
          <p>Each has a few rules and one solution, and none needs a guess.</p>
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
      </main>
    </Shell>
  );
}
