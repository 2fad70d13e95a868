import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The browser's name for loopback. Unlike localhost it is no secure context, just like an address on a LAN. */
export const testHost = "gridrace.test";

export function program(name: string): string {
  return join(process.env.TEST_PROGRAMS ?? "", name);
}

/** The real binary, on a free port and a temporary data folder that both outlast a restart. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "gridrace-data-"));
  port = 0;
  private output = "";
  private child?: ChildProcess;

  get url(): string {
    return `http://${testHost}:${this.port}`;
  }

  /** `flags` override the defaults. */
  async start(...flags: string[]): Promise<void> {
    // A developer's own settings, such as their Redis, must not reach a test.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith("GRIDRACE_")),
    );
    const child = spawn(
      program("gridrace"),
      ["--listen", `127.0.0.1:${this.port}`, "--data", this.data, "--min-cell-time", "0", ...flags],
      { env: { ...env, GRIDRACE_PREFILL: "false" } },
    );
    this.child = child;
    this.port = await new Promise((resolve, reject) => {
      this.output = "";
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const port = /http:\/\/[\w.]+:(\d+)/.exec(this.output)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject).on("exit", () => reject(new Error(`The server stopped: ${this.output}`)));
    });
  }

  drain(): void {
    this.child?.kill("SIGTERM");
  }

  /** The number of open sockets, on a server started with --metrics-listen. */
  async sockets(): Promise<number> {
    const metrics = await (await fetch(/http:\S+\/metrics/.exec(this.output)?.[0] ?? "")).text();
    return Number(/^gridrace_sockets (\d+)/m.exec(metrics)?.[1]);
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
