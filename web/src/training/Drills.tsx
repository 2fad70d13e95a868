import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import type { Kind } from "../game/kind";
import { kindNamed, kinds } from "../kinds";
import { difficultyName, fullTitle } from "../kinds/titles";
import { MissingPage } from "../site/Notices";
import { Shell } from "../site/Shell";
import type { Techniques } from "../wire";
import { DrillPage } from "./DrillPage";
import { t } from "./sentences";
import { drillPath, wordsFor } from "./techniques";

/** The pages under /drills. */
export function Drills({ path }: { path: string }) {
  const [, , name, technique] = path.split("/");
  const kind = name ? kindNamed(name) : kinds[0];
  if (!kind) return <MissingPage />;
  if (technique) return <DrillPage key={path} kind={kind} technique={technique} />;
  return <TechniqueList kind={kind} />;
}

function TechniqueList({ kind }: { kind: Kind }) {
  const { reply, pending } = useReply("", () => request<Techniques>("GET", "/drills"));
  const techniques = reply?.techniques.filter((technique) => technique.kind === kind.name);
  return (
    <Shell title={t.drills}>
      <main class="records">
        <header>
          <div>
            <h1>{t.heading}</h1>
            <p>{t.introduction}</p>
          </div>
        </header>
        <nav class="tabs" aria-label={t.puzzles}>
          {kinds.map(({ name }) => (
            <a
              key={name}
              aria-current={name === kind.name ? "page" : undefined}
              {...linkTo(`/drills/${name}`)}
            >
              {fullTitle(name)}
            </a>
          ))}
        </nav>
        {techniques ? (
          <ol class="technique-list">
            {techniques.map(({ name, level }) => {
              const { title, how } = wordsFor(kind.name, name);
              return (
                <li key={name} class="card">
                  <h2>
                    <a {...linkTo(drillPath(kind.name, name))}>{title}</a>
                  </h2>
                  <p class="note">{how}</p>
                  <span class="tag" data-level={level}>
                    {difficultyName(level)}
                  </span>
                </li>
              );
            })}
          </ol>
        ) : (
          pending
        )}
      </main>
    </Shell>
  );
}
