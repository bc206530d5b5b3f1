/** How each bot went wrong in the latest match, so that its editor can point at the line. */

import type { BotError, Turn } from "../model/bots/troupe.ts";

let latest: { sources: readonly string[]; turns: readonly (readonly Turn[])[] } | undefined;

/** `turns` grows as the match goes on. */
export function noteMatch(sources: readonly string[], turns: readonly (readonly Turn[])[]): void {
  latest = { sources, turns };
}

/** The first error of the bot with exactly this source, if it played in that match. */
export function latestErrorOf(source: string): BotError | undefined {
  const bot = latest?.sources.indexOf(source) ?? -1;
  return latest?.turns.find((turns) => turns[bot]?.error)?.[bot]?.error;
}
