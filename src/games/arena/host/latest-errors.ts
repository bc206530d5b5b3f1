/** Keeps the latest match's errors, so that the editor can mark their lines. */

import type { BotError, TurnHistory } from "../model/bots/bot-runner.ts";

let latest: { sources: readonly string[]; turns: TurnHistory } | undefined;

/** `turns` grows as the match goes on. */
export function setLatestMatch(sources: readonly string[], turns: TurnHistory): void {
  latest = { sources, turns };
}

/** The first error of the bot with exactly this source, if it played in that match. */
export function latestErrorOf(source: string): BotError | undefined {
  const bot = latest?.sources.indexOf(source) ?? -1;
  return latest?.turns.find((turns) => turns[bot]?.error)?.[bot]?.error;
}
