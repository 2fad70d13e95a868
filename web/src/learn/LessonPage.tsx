import { TryBoard } from "../board/TryBoard";
import { linkTo } from "../browser/router";
import { usePointer } from "../browser/usePointer";
import type { Kind } from "../game/kind";
import type { Contrast, Lesson } from "../kinds/lesson";
import { difficultyName, fullTitle } from "../kinds/titles";
import { Practise } from "../setup/Practise";
import { validSettings } from "../setup/settings";
import { Shell } from "../site/Shell";
import { Diagram } from "./Diagram";
import { t } from "./sentences";

export function LessonPage({ kind, lesson }: { kind: Kind; lesson: Lesson }) {
  const title = fullTitle(kind.name);
  return (
    <Shell title={t.learnPuzzle(title)}>
      <main class="learn">
        <header>
          <h1>{title}</h1>
          <p>{kind.goal}</p>
        </header>

        <h2>{t.rules}</h2>
        <div class="cards" data-count={lesson.rules.length}>
          {lesson.rules.map(({ title, text, right, wrong }) => (
            <section key={title} class="card">
              <div class="diagrams">
                <Diagram kind={kind} picture={right} caption={t.right} good />
                <Diagram kind={kind} picture={wrong} caption={t.wrong} good={false} />
              </div>
              <h3>{title}</h3>
              <p>{text}</p>
            </section>
          ))}
        </div>

        {lesson.contrast && <SideBySide contrast={lesson.contrast} current={kind} />}

        <div class="hands-on">
          <section>
            <h2>{t.tryIt}</h2>
            <p>{lesson.starter.text}</p>
            <TryBoard kind={kind} puzzle={lesson.starter.puzzle} />
          </section>
          <Controls rows={lesson.controls} />
        </div>

        <h2>{t.techniques}</h2>
        <div class="cards">
          {lesson.techniques.map(({ title, level, text, before, trial, after }) => (
            <section key={title} class="card">
              <div class="diagrams">
                <Diagram kind={kind} picture={trial ?? before} caption={trial ? t.suppose : t.given} />
                <Diagram kind={kind} picture={after} caption={t.therefore} />
              </div>
              <h3>
                {title} <span class="tag">{difficultyName(level)}</span>
              </h3>
              <p>{text}</p>
            </section>
          ))}
        </div>

        <h2>{t.tips}</h2>
        <ul>
          {lesson.tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
        <div class="ways-in">
          <Practise settings={validSettings({ kind: kind.name }, [])} label={t.practise(kind.title)} />
          <a class="button" {...linkTo(`/drills/${kind.name}`)}>
            {t.chooseDrill}
          </a>
          <a class="button" {...linkTo("/learn")}>
            {t.allPuzzles}
          </a>
        </div>
      </main>
    </Shell>
  );
}

function SideBySide({ contrast, current }: { contrast: Contrast; current: Kind }) {
  return (
    <>
      <h2>{contrast.title}</h2>
      <p>{contrast.text}</p>
      <div class="card contrast">
        <table aria-label={contrast.title}>
          <thead>
            <tr>
              <td />
              {contrast.kinds.map((kind) => (
                <th key={kind.name} scope="col">
                  {kind === current ? (
                    kind.rule.name
                  ) : (
                    <a {...linkTo(`/learn/${kind.name}`)}>{kind.rule.name}</a>
                  )}
                  <small>{kind.rule.text}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {contrast.cases.map((picture) => (
              <tr key={picture.text}>
                <th scope="row">{picture.text}</th>
                {contrast.kinds.map((kind) => {
                  // A copy, since a kind may remember what it has worked out about a puzzle.
                  const own = { ...picture, puzzle: { ...picture.puzzle, kind: kind.name } };
                  const good = kind.rules.judge(own.puzzle, own.board).violations.length === 0;
                  return (
                    <td key={kind.name}>
                      <Diagram
                        kind={kind}
                        picture={own}
                        caption={good ? t.allowed : t.forbidden}
                        good={good}
                      />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function Controls({ rows }: { rows: Lesson["controls"] }) {
  const pointer = usePointer();
  return (
    <section>
      <h2>{t.controls}</h2>
      <table class="keys" aria-label={t.controls}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.pointer[pointer]}</th>
            <th scope="col">{t.keyboard}</th>
          </tr>
        </thead>
        <tbody>
          {[...rows, ...t.sharedControls].map(([action, gesture, keys]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{(typeof gesture === "string" ? gesture : gesture[pointer]) || "–"}</td>
              <td>{keys || "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
