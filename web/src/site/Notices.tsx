import type { ComponentChildren } from "preact";
import { box, centre } from "../board/geometry";
import { Sheet } from "../board/Sheet";
import { linkTo } from "../browser/router";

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
      Set up a race
    </a>
  );
}

export function MissingPage() {
  return (
    <Notice sign="?" title="No such page" text="There is nothing at this address.">
      <SetUpRace />
    </Notice>
  );
}

export function MissingRoom() {
  return (
    <Notice sign="?" title="No such room" text="The code may be mistyped, or the room has expired.">
      <SetUpRace />
    </Notice>
  );
}

export function NotLoaded() {
  return (
    <Notice
      sign="…"
      title="This page did not load"
      text="The connection is down, or the site has just been updated."
    >
      <button type="button" class="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  );
}
