/** Finds a bot's syntax error without running it, in a worker that stays while it is in use. */

import type { BotError } from "../model/bots/troupe.ts";
import { WorkerLine } from "./worker-line.ts";

const IDLE_MILLISECONDS = 60_000;

let line: WorkerLine | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

/** Null if the source is sound. It rejects with a Failure if the sandbox cannot load. */
export function checkSource(source: string): Promise<BotError | null> {
  const checked = queue.then(() => checkNow(source));
  queue = checked.catch(() => {});
  return checked;
}

async function checkNow(source: string): Promise<BotError | null> {
  clearTimeout(idle);
  line ??= new WorkerLine();
  const answer = await line.ask({ kind: "check", source });
  idle = setTimeout(() => {
    line?.end();
    line = undefined;
  }, IDLE_MILLISECONDS);
  return (answer.kind === "checked" && answer.error) || null;
}
