import { useState } from "preact/hooks";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { load, save } from "../browser/storage";
import { DailyTeaser } from "../daily/DailyTeaser";
import { joinPath } from "../event-feed/address";
import { kinds } from "../kinds";
import { OwnNameField } from "../players/OwnNameField";
import { Practise } from "../setup/Practise";
import { validSettings } from "../setup/settings";
import { useServerKinds } from "../setup/useServerKinds";
import { Shell } from "../site/Shell";
import { LiveRaces } from "../watch/LiveRaces";
import type { Settings } from "../wire";
import { CodeForm } from "./CodeForm";
import { NewRace } from "./NewRace";
import { Sprint } from "./Sprint";
import { t } from "./sentences";
import { type GroupsCard, YourGroups } from "./YourGroups";
import { YourRaces } from "./YourRaces";

export function Home({ groupsCard }: { groupsCard: GroupsCard }) {
  const serverKinds = useServerKinds();
  const [chosen, setChosen] = useState(() => load("settings"));
  const settings = validSettings(chosen, serverKinds ?? []);
  const choose = (next: Settings) => {
    setChosen(next);
    save("settings", next);
  };

  return (
    <Shell>
      <main class="home">
        <div class="pitch">
          <YourRaces />
          <h1>
            {t.heading((words) => (
              <em>{words}</em>
            ))}
          </h1>
          <p>
            {t.pitch}{" "}
            <a class="have-code" {...linkTo(joinPath)}>
              {t.haveCode}
            </a>
          </p>
          <div class="ways-in">
            <Practise settings={settings} label={t.practise} />
            <a class="button" {...linkTo(`/learn/${settings.kind}`)}>
              {t.learn}
            </a>
          </div>
        </div>
        <div class="showcase">
          <QuickMatch />
          <DailyTeaser />
          <Sprint settings={settings} />
          <YourGroups card={groupsCard} />
          <p class="note">
            {t.runEvent((words) => (
              <a {...linkTo("/events")}>{words}</a>
            ))}
          </p>
        </div>
        <div class="forms">
          <section class="card new-race" aria-label={t.newRace}>
            <h2>{t.raceFriends}</h2>
            <OwnNameField />
            <NewRace serverKinds={serverKinds} settings={settings} onChange={choose} />
          </section>
          <CodeForm />
        </div>
        <LiveRaces />
      </main>
    </Shell>
  );
}

function QuickMatch() {
  return (
    <section class="quick-match" aria-label={t.quickMatch}>
      <h2>
        {t.quickMatch} <small>{t.quickMatchText}</small>
      </h2>
      <div>
        {kinds.map((kind) => (
          <a key={kind.name} class="card" {...linkTo(`/match/${kind.name}`)}>
            <Drawing kind={kind} {...kind.sample} />
            <strong>{kind.title}</strong> <small>{kind.subtitle}</small>
          </a>
        ))}
      </div>
    </section>
  );
}
