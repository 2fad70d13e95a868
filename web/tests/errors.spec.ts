import { readFileSync } from "node:fs";
import { errorSentences } from "../src/api/error-sentences";
import { explainServerError } from "../src/api/errors";
import { shikaku } from "../src/kinds/shikaku";
import { expect, test } from "./support/fixtures";

/** Each reason with the server's English template, from the doc comments of `Reasons`. */
function serverTemplates(): [reason: string, template: string][] {
  const wire = readFileSync(new URL("../src/wire.ts", import.meta.url), "utf8");
  const reasons = wire.slice(wire.indexOf("export interface Reasons"));
  return [...reasons.matchAll(/\/\*\* (.*) \*\/\s+(\w+):/g)].map(([, template = "", name = ""]) => [
    name,
    template,
  ]);
}

test("every reason is worded as the server words it", () => {
  const templates = serverTemplates();
  expect(templates.map(([reason]) => reason).sort()).toEqual(Object.keys(errorSentences).sort());
  for (const [reason, template] of templates) {
    const args: Record<string, string | number> = {};
    const message = template.replace(
      /\{(\w+):%[.\d]*([dsq])\}/g,
      (_, name: string, verb: string, offset: number) => {
        args[name] = verb === "d" ? offset + 2 : `<${name}>`;
        return verb === "q" ? `"${args[name]}"` : String(args[name]);
      },
    );
    expect(explainServerError({ code: "", message: "unused", reason, args }), reason).toBe(
      explainServerError({ code: "", message }),
    );
  }
});

test("an error whose reason is absent or unknown is told by its message", () => {
  for (const reason of [undefined, "from_a_newer_server", "toString"]) {
    expect(explainServerError({ code: "", message: "it went wrong", reason })).toBe("It went wrong.");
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
  await ada.page.getByLabel("Room code or link").fill("ACDEFH");
  await ada.press("Join");
  await expect(ada.page.getByRole("alert")).toHaveText(
    "The server cannot reach its store; try again in a moment.",
  );
});
