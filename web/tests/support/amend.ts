import type { Route } from "@playwright/test";
import { testHost } from "./server";

/** Answers a request with the server's own reply, changed. It is for states that would take too long to reach. */
export async function amend<T>(route: Route, change: (reply: T) => T): Promise<void> {
  const request = route.request();
  // Only the browser knows the test's host name.
  const url = request.url().replace(testHost, "127.0.0.1");
  const cookie = (await request.headerValue("cookie")) ?? "";
  const reply = await fetch(url, { headers: { cookie } });
  await route.fulfill({ json: change((await reply.json()) as T) });
}
