import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds the Go programs that the tests run, into the folder that TEST_PROGRAMS then names. */
export default function build() {
  const options = { cwd: fileURLToPath(new URL("../../..", import.meta.url)), stdio: "inherit" } as const;
  // The binary embeds dist, so a stale one would mean testing old code.
  execFileSync(process.execPath, ["web/scripts/check-dist.js"], options);
  const folder = mkdtempSync(join(tmpdir(), "gridrace-programs-"));
  execFileSync(
    "go",
    ["build", "-o", folder, "./cmd/gridrace", "./web/internal/sequences", "./web/internal/hints"],
    options,
  );
  process.env.TEST_PROGRAMS = folder;
  return () => rmSync(folder, { recursive: true });
}
