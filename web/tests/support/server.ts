import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const binary = process.env.ZERNA_BIN ?? fileURLToPath(new URL("../../../target/debug/zerna", import.meta.url));

/** Starts the real server on a free port, with a home of its own unless ZERNA_HOME names one. */
export async function serve(): Promise<{ url: string; stop: () => Promise<void> }> {
  const scratch = await mkdtemp(join(tmpdir(), "zerna-"));
  const server = spawn(binary, ["serve", "--port", "0", "--no-open"], {
    env: { ZERNA_HOME: scratch, ...process.env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server, "spawn");
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
    await rm(scratch, { recursive: true, force: true });
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
    if (url) return { url: `${url}/`, stop };
  }
  await stop();
  throw new Error(`${binary} exited without printing its address`);
}
