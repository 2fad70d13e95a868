import { useEffect, useState } from "preact/hooks";
import { findRoom } from "../api/rooms";
import { identify, rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { Drawing } from "../board/Sheet";
import { linkTo, navigate } from "../browser/router";
import { load, save } from "../browser/storage";
import { DailyTeaser } from "../daily/DailyTeaser";
import { kinds } from "../kinds";
import { NameField } from "../players/NameField";
import { parseAddress, pathTo } from "../room/address";
import { Practise } from "../setup/Practise";
import { validSettings } from "../setup/settings";
import { useServerKinds } from "../setup/useServerKinds";
import { Shell } from "../site/Shell";
import { LiveRaces } from "../watch/LiveRaces";
import type { Settings } from "../wire";
import { NewRace } from "./NewRace";

export function Home() {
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
          <h1>
            One puzzle. <em>Who solves it first?</em>
          </h1>
          <p>Race a stranger or your friends on a freshly made logic puzzle. No sign-up.</p>
          <div class="ways-in">
            <Practise settings={settings} label="Practise now" />
            <a class="button" {...linkTo(`/learn/${settings.kind}`)}>
              Learn the rules
            </a>
          </div>
        </div>
        <div class="showcase">
          <QuickMatch />
          <DailyTeaser />
        </div>
        <div class="forms">
          <section class="card new-race" aria-label="New race">
            <h2>Race your friends</h2>
            <Name />
            <NewRace serverKinds={serverKinds} settings={settings} onChange={choose} />
          </section>
          <Join />
        </div>
        <LiveRaces />
      </main>
    </Shell>
  );
}

function QuickMatch() {
  return (
    <section class="quick-match" aria-label="Quick match">
      <h2>
        Quick match <small>A rival or a bot within 10 seconds</small>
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

function Name() {
  const [name, setName] = useState<string>();
  const { attempt, problem } = useAttempt();
  useEffect(() => void attempt(async () => setName((await identify()).name)), []);
  return (
    <>
      <NameField name={name} onRename={(text) => attempt(async () => setName((await rename(text)).name))} />
      {problem}
    </>
  );
}

function Join() {
  const [text, setText] = useState("");
  const { busy, attempt, problem } = useAttempt();
  const join = async () => {
    const address = parseAddress(text);
    if (!address) throw new Error("Type a room’s six-character code, or paste its link.");
    await findRoom(address.code, address.watch);
    navigate(pathTo(address));
  };
  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(join);
      }}
    >
      <div class="row">
        <input
          aria-label="Room code or link"
          placeholder="Room code or link"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" disabled={busy}>
          Join
        </button>
      </div>
      {problem}
    </form>
  );
}
