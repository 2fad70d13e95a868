import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { t } from "./sentences";

/** Absent where the browser has no full screen, as on an iPhone. */
export function FullScreenButton() {
  const [full, setFull] = useState(!!document.fullscreenElement);
  useEffect(() => {
    const follow = () => setFull(!!document.fullscreenElement);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  const toggle = () => {
    const change = full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // If the browser refuses, the page carries on in its window.
    change.catch(() => {});
  };
  return (
    <button type="button" class="primary" onClick={toggle}>
      <Icon name="fit" />
      {full ? t.leaveFullScreen : t.fullScreen}
    </button>
  );
}
