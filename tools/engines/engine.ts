/** A browser, as far as the checks need one, and the programs that are started to get it. */

import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";

export interface Engine {
  name: string;
  open(url: string): Promise<void>;
  /** The expression gives a promise of a string. */
  evaluate(expression: string): Promise<string>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

export const WINDOW = { width: 844, height: 600 };

/** Guards against hangs only. */
const TIMEOUT_MILLISECONDS = 120_000;

const started = new Set<ChildProcess>();

/** In a process group of its own, so that whatever it starts ends with it. */
export async function start(command: string, args: string[], options: SpawnOptions) {
  const child = spawn(command, args, { ...options, detached: true });
  await once(child, "spawn").catch(() => {
    throw new Error(`${command} is not installed. See docs/engines.md.`);
  });
  started.add(child);
  return child;
}

export function endPrograms(): void {
  for (const { pid, exitCode, signalCode } of started) {
    if (pid && exitCode === null && signalCode === null) process.kill(-pid);
  }
  started.clear();
}

/** Asks until there is an answer. */
export async function until<Value>(what: string, ask: () => Promise<Value> | Value) {
  for (const end = Date.now() + TIMEOUT_MILLISECONDS; Date.now() < end; await delay(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Neither engine has WebGL without a display. Returns the environment that names this one. */
export async function startDisplay(home: string): Promise<NodeJS.ProcessEnv> {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"];
  const { stdout } = await start("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const number = await until("a display", () => stdout?.read());
  return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number.parseInt(number, 10)}` };
}
