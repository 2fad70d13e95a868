// Prints how soon input shows with the CPU slowed SLOWDOWN times (default 4).
// It is no test: no figure makes it fail.
import type { Browser, Page } from "@playwright/test";
import { cellsOf, spanning } from "../../src/game/cells";
import type { Move, Puzzle } from "../../src/game/rules";
import { heyawake, heyawakeNikoli } from "../../src/kinds/heyawake";
import type { HeyawakeMove } from "../../src/kinds/heyawake/rules";
import { shikaku } from "../../src/kinds/shikaku";
import type { ShikakuMove } from "../../src/kinds/shikaku/rules";
import type { Message, NewRoom } from "../../src/wire";
import { phone, test, withEffects } from "../support/fixtures";
import type { Gesture } from "../support/player";
import { strips } from "../support/puzzles";
import type { Rival } from "../support/rival";
import { islands } from "./islands";
import { type Sample, samples, stageNames } from "./trace";

const smallWindow = { ...withEffects, viewport: phone.viewport };
const gesturesMeasured = 12;
const rivalMoveEveryMs = 500;

/** Runs in the page. It marks in the trace each input, each change of the board and each input's next frame. */
async function instrument(): Promise<DOMRect> {
  while (!document.querySelector(".board")) await new Promise(requestAnimationFrame);
  const board = document.querySelector(".board") as Element;
  new MutationObserver(() => console.timeStamp("changed")).observe(board, {
    subtree: true,
    childList: true,
    attributes: true,
  });
  const mark = ({ type }: Event) => {
    console.timeStamp(`input ${type}`);
    requestAnimationFrame(() => {
      console.timeStamp("frame");
      setTimeout(() => console.debug("rested"), 40);
    });
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "keydown"])
    addEventListener(type, mark, true);
  return board.getBoundingClientRect().toJSON();
}

function quantile(values: number[], share: number): string | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]?.toFixed(1);
}

function report(name: string, all: Sample[]): void {
  const shown = all.filter(({ inNextFrame }) => inNextFrame).length;
  console.log(`${name}: ${shown} of ${all.length} in the next frame. Milliseconds, as median / p95:`);
  for (const type of ["all", ...new Set(all.map(({ type }) => type))]) {
    const some = all.filter((sample) => type === "all" || sample.type === type);
    const clocks = (["work", "whole"] as const).map((clock) => {
      const times = some.map((sample) => sample[clock]);
      return `${clock} ${quantile(times, 0.5)} / ${quantile(times, 0.95)}`;
    });
    const stages = stageNames.map((stage) => {
      const times = some.map((sample) => sample.stages[stage]);
      return `${stage} ${quantile(times, 0.5)}`;
    });
    console.log(`  ${type.padEnd(12)} ${clocks.join(", ")} (${stages.join(", ")})`);
  }
}

async function measure(name: string, page: Page, width: number, gestures: Gesture[]): Promise<void> {
  const browser = page.context().browser() as Browser;
  const area = await page.evaluate(instrument);
  const side = area.width / width;
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.SLOWDOWN ?? 4) });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });

  // The page says when it has painted. Asking it would put Playwright's own scripts into the sample.
  const input = (act: () => Promise<void>) => Promise.all([page.waitForEvent("console"), act()]);
  for (const gesture of gestures) {
    for (const [i, [row, col]] of gesture.entries()) {
      await input(() => page.mouse.move(area.x + (col + 0.5) * side, area.y + (row + 0.5) * side));
      if (i === 0) await input(() => page.mouse.down());
    }
    await input(() => page.mouse.up());
  }
  for (const key of "ArrowUp Space u ArrowDown ".repeat(2).trim().split(" "))
    await input(() => page.keyboard.press(key));

  report(name, samples(JSON.parse(String(await browser.stopTracing())).traceEvents));
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

/** Has the rival make and take back a move in turns, so that progress keeps arriving. Returns a way to stop. */
async function keepMoving(rival: Rival): Promise<() => void> {
  let n = 3;
  await rival.solve(0, n);
  const timer = setInterval(() => {
    n++;
    rival.send({ type: "move", n, move: { op: n % 2 === 0 ? "undo" : "redo" } });
  }, rivalMoveEveryMs);
  return () => clearInterval(timer);
}

/** The moves of some gestures. A Heyawake also gets a dot on each white cell above the last of them. */
function movesOf(puzzle: Puzzle, done: Gesture[], more: Gesture[]): (ShikakuMove | HeyawakeMove)[] {
  if (puzzle.kind === shikaku.name)
    return more.map(([from, to = from]) => ({ op: "draw", rect: spanning(from, to) }));
  const blacks = [...done, ...more].map(([cell]) => cell);
  const finishedRows = blacks.at(-1)?.[0] ?? 0;
  return [
    { op: "set", cells: cellsOf([0, 0, finishedRows, puzzle.width]), to: "dot" },
    { op: "set", cells: blacks, to: "black" },
  ];
}

/** Runs in the page. It takes the player's seat and sends moves, which is far quicker than the mouse. */
function sendMoves({ code, moves }: { code: string; moves: Move[] }): Promise<void> {
  const socket = new WebSocket(`/api/rooms/${code}/ws`);
  let last: number | undefined;
  return new Promise((resolve, reject) => {
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.type === "state" && last === undefined) {
        last = message.you.n;
        for (const move of moves) socket.send(JSON.stringify({ type: "move", n: ++last, move }));
      }
      if (message.type === "error") reject(new Error(data));
      if (message.type === "ack" && message.n === last) resolve();
    };
  });
}

const rooms: Record<string, Partial<NewRoom>> = {
  "Three whites 12×12": { kind: heyawake.name, size: 12 },
  "Nikoli 12×12": { kind: heyawakeNikoli.name, size: 12 },
  "Shikaku 12×12": { kind: shikaku.name, size: 12 },
  "Three whites 20×20": { kind: heyawake.name, puzzle: islands(heyawake.name, 20) },
  "Nikoli 20×20": { kind: heyawakeNikoli.name, puzzle: islands(heyawakeNikoli.name, 20) },
  "Shikaku 20×20": { kind: shikaku.name, size: 20 },
  "Shikaku 50×50": { kind: shikaku.name, puzzle: strips(50, 50) },
};

for (const [name, room] of Object.entries(rooms)) {
  test(name, async ({ visitor, rival }) => {
    const [ada, ben] = [await visitor(smallWindow), await rival("Ben")];
    const link = await ada.hostRoom(room);
    const code = link.slice(link.lastIndexOf("/") + 1);
    await ben.join(code);
    await ada.press("Start");
    const gestures = (await ada.solution()).slice(0, -1);
    const puzzle = ada.puzzle as Puzzle;
    const measureOn = async (board: string, some: Gesture[]) => {
      await ada.page.goto(link); // sheds the listeners that Playwright's locators put on every pointer event
      await measure(`${name}, ${board}`, ada.page, puzzle.width, some);
    };
    const stopRival = await keepMoving(ben);
    try {
      const first = gestures.slice(0, gesturesMeasured);
      const rest = gestures.slice(gesturesMeasured);
      await measureOn("empty", first);
      const moves = movesOf(puzzle, first, rest.slice(0, -gesturesMeasured));
      // A Shikaku of few rectangles leaves none between the two measurements, so no ack would come.
      if (moves.length > 0) {
        await ada.page.goto("/healthz");
        await ada.page.evaluate(sendMoves, { code, moves });
      }
      await measureOn("nearly full", rest.slice(-gesturesMeasured));
    } finally {
      stopRival();
    }
  });
}

// The least that any page can score: the browser's own work for an input and a frame, and the tracing.
test("Bare page", async ({ visitor }) => {
  const { page } = await visitor(smallWindow);
  await page.setContent(`
    <style>.board { height: 340px } .on { background: black }</style>
    <div class="board"><p>&nbsp;</p></div>
    <script>onpointerdown = onpointerup = onkeydown = () => void document.querySelector("p").classList.toggle("on")</script>`);
  await measure(
    "Bare page",
    page,
    12,
    cellsOf([1, 0, 1, gesturesMeasured]).map((cell) => [cell]),
  );
});
