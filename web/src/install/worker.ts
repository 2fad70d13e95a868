// The service worker. It caches nothing, so it cannot serve a stale client. Its one job is to show a page
// of Gridrace's own when the server cannot be reached.

/** Filled in by the build, from offline.html. */
declare const offlinePage: string;

// TypeScript's types for workers cannot be loaded beside those for pages. These are the parts in use.
declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: () => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

function offline(): Response {
  return new Response(offlinePage, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(offline));
});

export {};
