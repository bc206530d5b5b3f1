/** Real programs for a test: Redis, nginx and the built `serve`. Each ends with its test. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import type { FoundServer } from "../../tools/find-servers.js";
import { freePort, spawnRedis } from "../../tools/local-servers.ts";
import { PROGRAM } from "../cli/command.ts";

/** Whether to run the tests that need a server. `.ci/run` never lets them be skipped. */
export function canTestWith(name: string, found: FoundServer | undefined): found is FoundServer {
  if (!found && process.env.REQUIRE_SERVERS) throw new Error(`These tests need ${name}.`);
  return found !== undefined;
}

export async function end(child: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

/** It can be stopped, and started again on the same port with nothing stored. */
export async function startRedis(...settings: string[]) {
  const port = await freePort();
  let child = await spawnRedis(port, settings);
  onTestFinished(() => end(child));
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    stop: () => end(child),
    freeze: () => child.kill("SIGSTOP"),
    thaw: () => child.kill("SIGCONT"),
    async start() {
      child = await spawnRedis(port, settings);
    },
  };
}

/** `npm run build` must come first. */
export async function startServe(words: string[], variables = {}) {
  const env = { ...process.env, REDIS_URL: "", ...variables };
  const child = spawn(process.execPath, [PROGRAM, ...words], { env });
  onTestFinished(() => end(child));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      printed += text;
    });
  }
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "close"),
  ]);
  const port = /localhost:(\d+)/.exec(line)?.[1];
  if (!port) throw new Error(printed);
  const url = `http://127.0.0.1:${port}/`;
  const ask = async (path: string) => (await fetch(`${url}relay/${path}`)).json();
  return { child, url, ask, printed: () => printed };
}
