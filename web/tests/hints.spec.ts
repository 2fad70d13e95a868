import { expect, test } from "./support/fixtures";
import { strips } from "./support/puzzles";

test("in a race a hint shows its cost, charges it for all to see, and is dropped if a move did its work first", async ({
  visitor,
}) => {
  const [ada, ben] = [await visitor(), await visitor()];
  let held: (() => void) | undefined;
  let holding = false;
  await ada.page.routeWebSocket(/\/ws/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      if (holding && JSON.parse(String(message)).type === "hint") held = () => socket.send(message);
      else socket.send(message);
    }),
  );
  await ben.join("Ben", await ada.hostPuzzle(strips(5, 4), { hintSeconds: 15 }));
  await ada.press("Start");
  await ada.drag([
    [0, 0],
    [0, 2],
  ]);
  await expect(ada.remarks).toContainText("This rectangle has 3 cells, but its number is 5.");
  await ada.press("Check");
  await expect(ada.remarks).toContainText("This cell and 16 others are not covered yet.");

  await ada.press("Hint +15 s");
  await expect(ada.page.locator(".clock")).toContainText("+15 s");
  await expect(ben.page.locator(".rivals")).toContainText("+15 s");
  await ada.press("Apply");
  expect(await ada.corner(1), "the hint was about the mistake").toEqual(["....."]);

  holding = true;
  await ada.press("Hint +15 s");
  await expect.poll(() => held).toBeDefined();
  await ada.drag([
    [0, 0],
    [0, 4],
  ]);
  held?.();
  await ben.drag([
    [0, 0],
    [0, 4],
  ]);
  await expect(ada.news).toHaveText("Ben is a quarter done.");
  await expect(ada.button("Apply"), "a move overtook the hint").toHaveCount(0);

  await ada.press("Zen");
  await expect(ada.page.locator(".lanes")).toBeHidden();
  await ada.press("Leave zen");
  await ada.page.reload();
  await expect(ada.page.locator(".clock")).toContainText("+30 s");
});
