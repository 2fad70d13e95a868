import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { type Server, testHost } from "./server";

interface Mistakes {
  /** Headers that are not passed on, in lower case. */
  drops?: string[];
  /** The only path that is passed on. It is cut from the start of each address. */
  under?: string;
}

/** A reverse proxy that is set up wrongly. It never passes a WebSocket on. */
export async function faultyProxy(server: Server, { drops = [], under = "" }: Mistakes) {
  const proxy = createServer((incoming, reply) => {
    const { method, url = "" } = incoming;
    if (!url.startsWith(under)) return void reply.writeHead(404).end();
    const headers = Object.fromEntries(
      Object.entries(incoming.headers).filter(([name]) => !drops.includes(name)),
    );
    const outgoing = request({
      host: "127.0.0.1",
      port: server.port,
      path: url.slice(under.length),
      method,
      headers,
    });
    outgoing.on("response", (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    outgoing.on("error", () => reply.destroy());
    incoming.pipe(outgoing);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://${testHost}:${(proxy.address() as AddressInfo).port}`,
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
