import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import SwaggerParser from "@apidevtools/swagger-parser";
import { buildSync } from "esbuild";
import { expect, test } from "./support/fixtures";
import { Server } from "./support/server";

const packages = fileURLToPath(new URL("../node_modules", import.meta.url));

/** Node cannot resolve the browser's name for the server. */
const loopback = (port: number) => `http://127.0.0.1:${port}`;

test("the served description is valid OpenAPI", async ({ server }) => {
  const served = async () => (await fetch(`${loopback(server.port)}/api/openapi.json`)).json();
  const options = { resolve: { external: false } };
  await SwaggerParser.validate(await served(), options);

  const broken = await served();
  broken.paths["/api/rooms"].post.requestBody.required = "yes";
  await expect(SwaggerParser.validate(broken, options)).rejects.toThrow("required");
});

/** A program that knows the server only through the generated module. */
const program = `
  import * as gridrace from "./gridrace";

  gridrace.defaults.baseUrl = process.argv[2];
  const { token } = await gridrace.createPlayer({ name: "Ada" });
  gridrace.defaults.headers = { Authorization: "Bearer " + token };
  const room = await gridrace.createRoom({ kind: "heyawake", size: 8, difficulty: "medium" });
  console.log(room.code);

  // @ts-expect-error: the description lists the kinds
  const _unknownKind: gridrace.NewRoom = { kind: "sudoku" };
`;

test("a client that is generated from the description makes a player and a room", async ({ server }) => {
  const url = loopback(server.port);
  const cwd = test.info().outputPath(); // under web, so that the client finds its runtime
  const run = (file: string, ...args: string[]) => promisify(execFile)(file, args, { cwd });
  const tool = (name: string) => join(packages, ".bin", name);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "openapi.json"), await (await fetch(`${url}/api/openapi.json`)).text());
  writeFileSync(join(cwd, "program.ts"), program);

  await run(tool("oazapfts"), "openapi.json", "gridrace.ts", "--optimistic");
  await run(tool("tsc"), "--ignoreConfig", "--noEmit", "--skipLibCheck", "--types", "node", "program.ts");
  const outfile = join(cwd, "program.mjs");
  buildSync({ entryPoints: [join(cwd, "program.ts")], outfile, bundle: true, format: "esm" });
  const { stdout } = await run(process.execPath, outfile, url);

  const room = await (await fetch(`${url}/api/rooms/${stdout.trim()}`)).json();
  expect(room.settings).toMatchObject({ kind: "heyawake", size: 8, difficulty: "medium" });
});

/** Another site, whose every page is blank. */
async function blankSite() {
  const site = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end());
  await once(site.listen(0, "127.0.0.1"), "listening");
  return { url: loopback((site.address() as AddressInfo).port), close: () => site.close() };
}

/** Runs in the page. */
async function makeRoomAndSit(api: string) {
  const { token } = await (await fetch(`${api}/players`, { method: "POST" })).json();
  const call = async (method: string, path: string, body: object) => {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    return fetch(api + path, { method, headers, body: JSON.stringify(body) });
  };
  await call("PATCH", "/session", { name: "Ada" });
  const { code } = await (await call("POST", "/rooms", { kind: "shikaku" })).json();

  const address = `${api.replace("http", "ws")}/rooms/${code}/ws`;
  const socket = new WebSocket(address, ["gridrace", `bearer.${token}`]);
  const frame = await new Promise<MessageEvent>((resolve, reject) => {
    socket.onmessage = resolve;
    socket.onclose = reject;
  });

  let refusal = await call("POST", "/session/claim", { secret: "wrong" });
  for (let tries = 0; tries < 100 && refusal.status !== 429; tries++) {
    refusal = await call("POST", "/session/claim", { secret: "wrong" });
  }
  const wait = Number(refusal.headers.get("Retry-After"));
  return { code, state: JSON.parse(frame.data), error: await refusal.json(), wait };
}

test("a page of a named site makes a room and takes a seat, and no other site reads a reply", async ({
  page,
}) => {
  const [named, other, server] = [await blankSite(), await blankSite(), new Server()];
  try {
    await server.start("--origins", named.url);
    const api = `${server.url}/api`;

    await page.goto(named.url);
    const { code, state, error, wait } = await page.evaluate(makeRoomAndSit, api);
    expect(state).toMatchObject({ you: { role: "player" }, players: [{ name: "Ada" }] });
    expect(error.code).toMatch(/^too_many_/);
    expect(wait).toBeGreaterThan(0);

    const watch = (address: string) =>
      new Promise((resolve) => {
        const socket = new WebSocket(address);
        socket.onopen = () => resolve("open");
        socket.onclose = () => resolve("refused");
      });
    const address = `${api.replace("http", "ws")}/rooms/${code}/ws?watch=1`;
    expect(await page.evaluate(watch, address)).toBe("open");

    await page.goto(other.url);
    await expect(page.evaluate((url) => fetch(url), `${api}/kinds`)).rejects.toThrow("Failed to fetch");
    expect(await page.evaluate(watch, address)).toBe("refused");
  } finally {
    named.close();
    other.close();
    await server.dispose();
  }
});
