import { useLayoutEffect, useState } from "preact/hooks";
import { usePrefs } from "../browser/prefs";
import { playSound } from "../browser/sound";
import type { State } from "../wire";
import { newsReader } from "./news";
import { t } from "./sentences";

/** Tells a screen reader how the race goes. It outlasts the screens, or a change of screen would go unsaid. */
export function Announcer({ state }: { state?: State }) {
  const [read] = useState(newsReader);
  const [text, setText] = useState("");
  const { zen } = usePrefs();
  useLayoutEffect(() => {
    const solving = state?.players.some(({ id, status }) => id === state.you.id && status === "solving");
    const news = (state ? read(state) : []).filter(({ sound }) => !(zen && solving) || sound === "go");
    for (const sound of new Set(news.map(({ sound }) => sound))) if (sound) playSound(sound);
    if (news.length > 0) setText(news.map(({ text }) => text).join(" "));
  }, [state]);
  return (
    <div class="spoken" role="log" aria-label={t.raceNews}>
      <p key={text}>{text}</p>
    </div>
  );
}
