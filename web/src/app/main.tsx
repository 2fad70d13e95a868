import { render } from "preact";
import { Hatching } from "../board/Sheet";
import { reloadPrefs } from "../browser/prefs";
import { usePath } from "../browser/router";
import { wakeSound } from "../browser/sound";
import { keepUpdatingWhenTranslated } from "../browser/translation";
import { useTheme } from "../browser/useTheme";
import { registerWorker } from "../install/register";
import { useFreshClient } from "../install/useFreshClient";
import { CallsFromEvent, CallsFromRoom } from "./Calls";
import { loadRoomPage, route } from "./routes";

function Page() {
  useTheme();
  const path = usePath();
  useFreshClient(path);
  return (
    <>
      <CallsFromRoom path={path} />
      <CallsFromEvent path={path} />
      {route(path)}
    </>
  );
}

addEventListener("storage", reloadPrefs);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound, { capture: true });
// Most presses lead to a room, and a match's countdown does not wait for a download.
addEventListener("pointerdown", () => loadRoomPage().catch(() => {}), { once: true });

registerWorker();
keepUpdatingWhenTranslated(document.body);
document.getElementById("not-loaded")?.remove();
render(
  <>
    <Page />
    <Hatching />
  </>,
  document.body,
);
