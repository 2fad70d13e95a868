import { shikaku } from "../src/kinds/shikaku";
import { expect, test } from "./support/fixtures";
import { faultyProxy } from "./support/proxy";

const upgradeHeaders = ["upgrade", "connection"];

test("a proxy that drops Upgrade is named as the cause, and cookies are not", async ({ visitor, server }) => {
  const proxy = await faultyProxy(server, { drops: upgradeHeaders });
  const ada = await visitor({ baseURL: proxy.url });
  await ada.hostRoom({ kind: shikaku.name, size: 5 });
  await expect(ada.page.getByRole("main")).toContainText("have its proxy pass on the Upgrade");
  await expect(ada.page.getByRole("main")).not.toContainText("cookies");
  proxy.close();
});

test("cookies are named as the cause when none arrives", async ({ visitor, rival, server }) => {
  const proxy = await faultyProxy(server, { drops: [...upgradeHeaders, "cookie"] });
  const { code } = await (await rival("Ben")).post("/rooms", { kind: shikaku.name, size: 5 });
  const { page } = await visitor();
  await page.goto(`${proxy.url}/r/${code}`);
  await expect(page.getByRole("main")).toContainText("must allow cookies");
  proxy.close();
});

test("under a sub-path the page says that this cannot work", async ({ visitor, server }) => {
  const proxy = await faultyProxy(server, { under: "/games" });
  const { page } = await visitor();
  const refusal = page.getByText("cannot be served under a path");
  await page.goto(`${proxy.url}/games/`);
  await expect(refusal).toBeVisible();
  await page.goto("/");
  await expect(refusal).toHaveCount(0);
  proxy.close();
});
