import type { Page } from "@playwright/test";

/**
 * Answers a staged socket's pings inside the page. If the test answered, a jump of the page's clock could
 * overtake a pong. The client would then drop its socket, and miss what the test sends next. Call it after
 * `routeWebSocket`, which replaces the page's WebSocket.
 */
export async function answerPingsInPage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      if (JSON.parse(String(data)).type !== "ping") return send.call(this, data);
      queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data: '{"type":"pong"}' })));
    };
  });
}
