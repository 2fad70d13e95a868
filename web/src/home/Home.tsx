import { useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { request } from "../api/request";
import { findRoom } from "../api/rooms";
import { identify, rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import { Drawing } from "../board/Sheet";
import { linkTo, navigate } from "../browser/router";
import { load, save } from "../browser/storage";
import { DailyTeaser } from "../daily/DailyTeaser";
import { eventPath, parseEventCode } from "../event-feed/address";
import { kinds } from "../kinds";
import { NameField } from "../players/NameField";
import { parseAddress, pathTo } from "../room/address";
import { Practise } from "../setup/Practise";
import { validSettings } from "../setup/settings";
import { useServerKinds } from "../setup/useServerKinds";
import { Shell } from "../site/Shell";
import { LiveRaces } from "../watch/LiveRaces";
import type { Identity, Settings } from "../wire";
import { NewRace } from "./NewRace";
import { t } from "./sentences";
import { YourRaces } from "./YourRaces";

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
          <YourRaces />
          <h1>
            {t.heading((words) => (
              <em>{words}</em>
            ))}
          </h1>
          <p>{t.pitch}</p>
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
          <p class="note">
            {t.runEvent((words) => (
              <a {...linkTo("/events")}>{words}</a>
            ))}
          </p>
        </div>
        <div class="forms">
          <section class="card new-race" aria-label={t.newRace}>
            <h2>{t.raceFriends}</h2>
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

function Name() {
  const { reply, error, pending } = useReply("player", identify);
  const [renamed, setRenamed] = useState<Identity>();
  const { attempt, problem } = useAttempt();
  const player = renamed ?? reply;
  const onRename = (name: string) => player && attempt(async () => setRenamed(await rename(player, name)));
  if (error) return pending;
  return (
    <>
      <NameField name={player?.name} onRename={onRename} />
      {problem}
    </>
  );
}

function Join() {
  const [text, setText] = useState("");
  const { busy, attempt, problem } = useAttempt();
  const join = async () => {
    const address = parseAddress(text);
    const event = address ? undefined : parseEventCode(text);
    if (event) {
      // A mistyped code is refused here, where it can still be mended.
      await request("GET", `/events/${event}`);
      return navigate(eventPath(event));
    }
    if (!address) throw new WordedError(t.badCode);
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
          aria-label={t.codeOrLink}
          placeholder={t.codeOrLink}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" disabled={busy}>
          {t.join}
        </button>
      </div>
      {problem}
    </form>
  );
}
