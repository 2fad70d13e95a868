import type { ComponentChildren } from "preact";
import { box, centre } from "../board/geometry";
import { Sheet } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { Shell } from "./Shell";
import { t } from "./sentences";

export function Notice(props: { sign: string; title: string; text: string; children?: ComponentChildren }) {
  return (
    <main class="notice">
      <Sheet size={{ width: 3, height: 3 }}>
        <rect class="piece" {...box([0, 0, 1, 3], 2.75)} rx="4" />
        <rect class="piece" {...box([1, 0, 2, 1], 2.75)} rx="4" />
        <rect class="outline" {...box([1, 1, 2, 2], 2.75)} rx="4" />
        <text class="number" {...centre([1, 1])} dy="0.35em">
          {props.sign}
        </text>
      </Sheet>
      <h1>{props.title}</h1>
      <p>{props.text}</p>
      <div class="actions">{props.children}</div>
    </main>
  );
}

export function SetUpRace() {
  return (
    <a class="button primary" {...linkTo("/")}>
      {t.setUpRace}
    </a>
  );
}

export function GoHome({ primary }: { primary?: boolean }) {
  return (
    <a class={primary ? "button primary" : "button"} {...linkTo("/")}>
      {t.goHome}
    </a>
  );
}

export function Reload() {
  return (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {t.reload}
    </button>
  );
}

/** The whole page for an address that leads nowhere. */
export function MissingPage({ title = t.noSuchPage }: { title?: string }) {
  return (
    <Shell title={title}>
      <Notice sign="?" title={t.noSuchPage} text={t.noSuchPageText}>
        <SetUpRace />
      </Notice>
    </Shell>
  );
}

export function MissingRoom() {
  return (
    <Notice sign="?" title={t.noSuchRoom} text={t.noSuchRoomText}>
      <SetUpRace />
    </Notice>
  );
}

export function NotLoaded() {
  return (
    <Notice sign="…" title={t.notLoaded} text={t.notLoadedText}>
      <Reload />
    </Notice>
  );
}
