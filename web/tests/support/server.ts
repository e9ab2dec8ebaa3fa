import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const binary = process.env.ZERNA_BIN ?? fileURLToPath(new URL("../../../target/debug/zerna", import.meta.url));

export interface Running {
  url: string;
  /** Ends it without warning, as a flat battery would. */
  stop: () => Promise<void>;
}

/** Starts the real server on the data in `home`. */
export async function launch(home: string, args: string[]): Promise<Running> {
  const server = spawn(binary, ["serve", "--no-open", ...args], {
    env: { ...process.env, ZERNA_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server, "spawn");
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill("SIGKILL");
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
    if (url) return { url: `${url}/`, stop };
  }
  await stop();
  throw new Error(`${binary} exited without printing its address`);
}

export async function scratchFolder(): Promise<{ path: string; remove: () => Promise<void> }> {
  const path = await mkdtemp(join(tmpdir(), "zerna-"));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** Starts the real server on a free port, with a home of its own unless ZERNA_HOME names one. */
export async function serve(): Promise<Running> {
  const scratch = await scratchFolder();
  const { url, stop } = await launch(process.env.ZERNA_HOME ?? scratch.path, ["--port", "0"]);
  return { url, stop: () => stop().then(scratch.remove) };
}
