import * as ts from "typescript/ast";
import { shikaku } from "../src/kinds/shikaku";
import { modeOf } from "../src/modes";
import { defaults } from "../src/modes/defaults";
import { ratingAtStake } from "../src/race/rating";
import type { Message, Mode, State, Status } from "../src/wire";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { small } from "./support/puzzles";
import { clientSources, type Rule, violations } from "./support/sources";

/** Only the registry reads a `mode` field, and only it imports a mode's file. */
const asksTheRegistry: Rule = (node, path) => {
  if (path === "modes/index.ts") return undefined;
  if (path === "install/worker.ts") return undefined; // it reads the mode of an HTTP request, and knows no room
  const accessed = ts.isPropertyAccessExpression(node) && node.name.text === "mode";
  const indexed = ts.isElementAccessExpression(node) && node.argumentExpression.getText() === '"mode"';
  const destructured = ts.isBindingElement(node) && (node.propertyName ?? node.name)?.getText() === "mode";
  if (accessed || indexed || destructured) return "reads the mode";
  const importsMode = ts.isStringLiteral(node) && /\/modes\/(?!Stakes$|mode$)/.test(node.text);
  return importsMode ? "imports one mode" : undefined;
};

test("no file but the registry checks the mode", () => {
  expect(violations(clientSources(), asksTheRegistry)).toEqual([]);
});

test("a check of the mode is caught, in any form", () => {
  const sources = {
    "a.ts": 'const rated = state.mode === "match";',
    "b.ts": "function title({ mode: name }: State) {}",
    "c.ts": 'const name = state["mode"];',
    "d.ts": 'import { match } from "../modes/match";',
    "e.ts": 'import { modeOf } from "../modes"; const mode = modeOf(state);',
  };
  expect(violations(sources, asksTheRegistry)).toEqual([
    "a.ts: reads the mode",
    "b.ts: reads the mode",
    "c.ts: reads the mode",
    "d.ts: imports one mode",
  ]);
});

test("a mode that the client does not know gets the defaults", () => {
  for (const mode of ["relay", "constructor", ""]) expect(modeOf({ mode: mode as Mode })).toBe(defaults);
});

test("a rating is at stake until every rival has given up", () => {
  const against = (...rivals: Status[]) =>
    ratingAtStake({
      mode: "match",
      counts: true,
      phase: "racing",
      you: { id: "0", role: "player" },
      players: ["solving", ...rivals].map((status, i) => ({ id: String(i), status })),
    } as State);
  expect([against("solving"), against("solved"), against("gave_up")]).toEqual([true, true, false]);
  expect([against("gave_up", "solving"), against("gave_up", "gave_up")]).toEqual([true, false]);
});

/** Changes every state that the server sends to a tab. Call it before loading a page. */
async function rewriteStates({ page }: Player, change: Partial<Record<keyof State, unknown>>) {
  await page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const message: Message = JSON.parse(String(data));
      socket.send(JSON.stringify(message.type === "state" ? { ...message, ...change } : message));
    });
  });
}

test("a race in a mode that the client does not know is played to its result", async ({ visitor }) => {
  const ada = await visitor();
  await rewriteStates(ada, { mode: "relay", counts: true });
  await ada.hostPuzzle(small(shikaku));
  await expect(ada.page.getByRole("main").getByRole("button")).toHaveText(["Start", "Leave room"]);
  await ada.press("Start");
  await ada.play(await ada.solution());
  await expect(ada.results).toHaveText([/^Ada/]);
  await expect(ada.page.getByRole("link", { name: "Open on puzz.link" })).toHaveCount(0);
});

test("a match shows all of its players, however many", async ({ visitor, rival }) => {
  const [ada, ben, cy] = [await visitor(), await rival("Ben"), await rival("Cy")];
  const { code } = await ben.post("/rooms", { kind: shikaku.name });
  await ben.join(code);
  await cy.join(code);
  await rewriteStates(ada, { mode: "match" });
  await ada.register("Ada");
  await ada.page.goto(`/r/${code}`);
  await expect(ada.page.locator(".versus > *")).toHaveText(["Adayou", "against", "Ben", "against", "Cy"]);
});
