import { readFileSync } from "node:fs";
import { explain } from "../src/api/errors";
import { programFaults } from "../src/api/program-faults";
import { explainServerError, reasonSentences } from "../src/api/reasons";
import { shikaku } from "../src/kinds/shikaku";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";

/** Each reason with the server's English template, from the doc comments of `Reasons`. */
function serverTemplates(): [reason: string, template: string][] {
  const wire = readFileSync(new URL("../src/wire.ts", import.meta.url), "utf8");
  const reasons = wire.slice(wire.indexOf("export interface Reasons"));
  return [...reasons.matchAll(/\/\*\* (.*) \*\/\s+(\w+):/g)].map(([, template = "", name = ""]) => [
    name,
    template,
  ]);
}

/** Words that belong to the protocol, the deployment or the source. */
const jargon =
  /\b(api|json|token|bearer|sockets?|websocket|proxy|header|path|body|index|id|log|store|operator|kib|malformed|undefined|NaN)\b|--|[{}]/i;

test("every reason is a sentence for a player", () => {
  const templates = serverTemplates();
  expect(templates.map(([reason]) => reason).sort()).toEqual(
    [...Object.keys(reasonSentences), ...programFaults].sort(),
  );
  for (const [reason, template] of templates) {
    const slots = [...template.matchAll(/\{(\w+):%[.\d]*([dsq])\}/g)];
    const args = Object.fromEntries(slots.map(([, name, verb]) => [name, verb === "d" ? 7 : "text"]));
    const sentence = explainServerError({ code: "", message: "JSON", reason, args });
    expect(sentence, reason).toMatch(/^[A-Z“].*\.$/);
    expect(sentence.replace("game ID", ""), reason).not.toMatch(jargon);
  }
});

test("an error whose reason is absent or unknown is told by its code, or else by its message", () => {
  for (const reason of [undefined, "from_a_newer_server", "toString"]) {
    expect(explainServerError({ code: "full", message: "it went wrong", reason })).toBe("It went wrong.");
    expect(explainServerError({ code: "unauthorized", message: "no token", reason })).toContain("cookies");
  }
  expect(explain(new TypeError("x is undefined"))).toContain("Reload");
});

test("a failure that is not the server's own is told by its status", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto("/");
  await page.getByLabel("Code or link").fill("ACDEFH");
  const failures: [reply: { status: number; body: string } | undefined, words: string][] = [
    [undefined, "Check your connection"],
    [{ status: 502, body: "<h1>Bad Gateway</h1>" }, "not available just now"],
    [{ status: 504, body: '{"message":"upstream timed out"}' }, "took too long"],
    [{ status: 200, body: "<h1>Hotel Wi-Fi</h1>" }, "answered in place of the server"],
    [{ status: 429, body: "" }, "Wait a minute"],
  ];
  for (const [reply, words] of failures) {
    await page.route("**/api/rooms/ACDEFH", (route) => (reply ? route.fulfill(reply) : route.abort()));
    await ada.press("Join");
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("the home page recovers from an outage by itself", async ({ visitor }) => {
  const ada = await visitor(phone);
  const { page } = ada;
  await page.clock.install();
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await expectAccessible(page, "the home page in an outage");
  await page.unrouteAll();
  await ada.idle(10_000);
  await expect(page.getByLabel("Your name")).toBeEnabled();
  await expect(ada.button("Create a room")).toBeEnabled();
  await expect(ada.button("Play")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("one press repeats every request that failed, on every page", async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  const failed = new Set<string>();
  let down = true;
  await page.route("**/api/**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (!down) {
      failed.delete(pathname);
      return route.continue();
    }
    failed.add(pathname);
    // The page does not retry after this status by itself.
    return route.fulfill({ status: 400, json: { code: "bad_request", message: "?" } });
  });
  for (const path of ["/", "/daily/shikaku", "/ratings", "/me", "/replay/gone"]) {
    await page.goto("/healthz"); // ends the last page's requests
    down = true;
    await page.goto(path, { waitUntil: "networkidle" });
    await ada.button("Try again").first().waitFor(); // a busy browser can be idle before its first request
    down = false;
    await ada.button("Try again").first().click();
    await expect.poll(() => [...failed], { message: path }).toEqual([]);
    await expect(page.getByText("Something went wrong")).toHaveCount(0);
  }
});

test("a page words an error by its reason, and an internal error is not taken for an outage", async ({
  visitor,
}) => {
  const ada = await visitor();
  let reply = { status: 500, json: { code: "internal", reason: "internal", args: {}, message: "the store" } };
  await ada.page.route(/\/api\/rooms\/\w+$/, (route) => route.fulfill(reply));
  const main = ada.page.getByRole("main");
  await ada.hostRoom({ kind: shikaku.name });
  await expect(main).toContainText("Cannot reach the room");
  await expect(main).not.toContainText("cannot save");

  reply = { status: 503, json: { code: "unavailable", reason: "store_unavailable", args: {}, message: "?" } };
  await expect(main).toContainText("The server cannot save just now.");

  await ada.page.goto("/");
  await ada.page.getByLabel("Code or link").fill("ACDEFH");
  await ada.press("Join");
  await expect(ada.page.getByRole("alert")).toHaveText(
    "The server cannot load or save just now. Try again in a moment.",
  );
});
