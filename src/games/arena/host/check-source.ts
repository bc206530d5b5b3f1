/** Finds a bot's syntax error without running it. The worker is reused until it falls idle. */

import type { BotError } from "../model/bots/bot-runner.ts";
import { WorkerChannel } from "./worker-channel.ts";

const IDLE_MILLISECONDS = 60_000;

let channel: WorkerChannel | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

/** Null if the source compiles. Rejects with a Failure if the sandbox cannot load. */
export function checkSource(source: string): Promise<BotError | null> {
  const checked = queue.then(() => checkNow(source));
  queue = checked.catch(() => {});
  return checked;
}

async function checkNow(source: string): Promise<BotError | null> {
  clearTimeout(idle);
  channel ??= new WorkerChannel();
  const answer = await channel.ask({ kind: "check", source });
  idle = setTimeout(() => {
    channel?.end();
    channel = undefined;
  }, IDLE_MILLISECONDS);
  return (answer.kind === "checked" && answer.error) || null;
}
