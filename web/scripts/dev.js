// Runs the Go server on a client that is rebuilt on every save, in a temporary folder so that dist
// stays as committed. Arguments go to "gridrace serve".
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, root, write } from "./bundle.js";

const scratch = mkdtempSync(join(tmpdir(), "gridrace-dev-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const site = join(scratch, "site");
const binary = join(scratch, "gridrace.exe"); // Windows needs the suffix, and nothing else minds it
const cwd = join(root, "..");

async function rebuild() {
  await write(site, await bundle({ debug: true }));
  console.log("Client built. Reload the page to see it.");
}

await rebuild();
execFileSync("go", ["build", "-o", binary, "./cmd/gridrace"], { cwd, stdio: "inherit" });

let builds = Promise.resolve();
let pause;
function rebuildSoon() {
  clearTimeout(pause);
  pause = setTimeout(() => {
    builds = builds.then(rebuild).catch((error) => console.error(error.message));
  }, 50);
}
for (const folder of ["src", "languages"]) watch(join(root, folder), { recursive: true }, rebuildSoon);

const server = spawn(binary, ["serve", "--web-dir", site, ...process.argv.slice(2)], {
  cwd,
  stdio: "inherit",
});
server.on("exit", (code) => process.exit(code ?? 1));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill(signal));
