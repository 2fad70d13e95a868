import { heyawake } from "../src/kinds/heyawake";
import { journalKey, loadJournal, reconcile, saveJournal } from "../src/room/journal";
import type { State } from "../src/wire";
import { expect, test } from "./support/fixtures";

const { puzzle } = heyawake.sample;
/** What the first release computed for that puzzle, as the last part of a journal's seat. */
const releasedHash = -1184841323;
const shade = (row: number, col: number) => ({ move: { op: "set", cells: [[row, col]], to: "black" } });

function keyFor(puzzle: object) {
  return journalKey({ code: "ACDEFH", race: 1, you: { id: "ada" }, puzzle } as State);
}

test.describe("journals", () => {
  const stored = new Map<string, string>();
  test.beforeEach(() => {
    stored.clear();
    const localStorage = { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) };
    Object.assign(globalThis, { localStorage });
  });
  test.afterEach(() => Reflect.deleteProperty(globalThis, "localStorage"));

  test("moves are not taken up on a puzzle that differs only in a nested clue", () => {
    saveJournal(keyFor(puzzle), [shade(0, 2)]);
    expect(loadJournal(keyFor({ ...puzzle, clues: { ...puzzle.clues, 0: 3 } }))).toEqual([]);
    expect(loadJournal(keyFor(puzzle))).toEqual([shade(0, 2)]);
  });

  test("the order of keys does not matter, at any depth", () => {
    expect(keyFor({ a: 1, b: { c: 2, d: [{ e: 3, f: 4 }] } })).toEqual(
      keyFor({ b: { d: [{ f: 4, e: 3 }], c: 2 }, a: 1 }),
    );
  });

  test("moves that differ only in a nested field are different moves", () => {
    const ours = { op: "mark", at: { row: 0, col: 1 } };
    const theirs = { op: "mark", at: { row: 5, col: 1 } };
    expect(reconcile([{ move: ours }], [theirs])).toEqual([{ move: theirs }]);
  });

  test("a journal is saved where the first release looks for it, so a rollback keeps it", () => {
    saveJournal(keyFor(puzzle), [shade(0, 2)]);
    expect(JSON.parse(stored.get("gridrace:journals") ?? "")).toMatchObject([
      { seat: `ACDEFH/1/ada/${releasedHash}`, entries: [shade(0, 2)] },
    ]);
  });
});

test("unsent moves that the first release saved are shown and sent", async ({ visitor, rival }) => {
  const [ada, ben] = [await visitor(), await rival("Ben")];
  const code = (await ada.hostPuzzle(puzzle)).slice(-6);
  await expect(ada.connection).toHaveText("Connected");
  await ben.join(code);
  await ada.press("Start");
  const { host } = await ben.until(({ phase }) => phase === "racing");

  await ada.page.goto("/healthz");
  const journals = [{ seat: `${code}/1/${host}/${releasedHash}`, entries: [shade(0, 2), shade(1, 1)] }];
  await ada.page.evaluate(
    (text) => localStorage.setItem("gridrace:journals", text),
    JSON.stringify(journals),
  );
  const acks: number[] = [];
  ada.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "ack") acks.push(message.n);
    }),
  );
  await ada.page.goto(`/r/${code}`);
  expect(await ada.corner(2)).toEqual(["..#..", ".#..."]);
  await expect.poll(() => acks).toEqual([1, 2]);
});

test("preferences and settings that the first release saved are in force", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/healthz");
  await page.evaluate((saved) => Object.assign(localStorage, saved), {
    "gridrace:prefs": '{"zen":true,"tapCycle":true,"crosshair":true,"muted":true,"theme":"dark"}',
    "gridrace:settings":
      '{"kind":"heyawake-nikoli","size":9,"difficulty":"hard","limitSeconds":300,"hideBoards":true,"hintSeconds":20,"bestOf":3,"listed":true}',
  });
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const name of ["Heyawake Nikoli", "9×9", "Hard"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByText("5 min limit · hints +20 s · best of 3 · listed publicly")).toBeVisible();
  await expect(page.getByLabel("Spectators see boards")).not.toBeChecked();
  await ada.press("Settings");
  await expect(page.getByRole("checkbox", { name: /^Sound/ })).not.toBeChecked();
  for (const name of [/^Zen mode/, /^Tap cycle/, /^Row and column/])
    await expect(page.getByRole("checkbox", { name })).toBeChecked();
});
