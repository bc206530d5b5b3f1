/** What an author is told about a bot that went wrong. */

import { HANG_MILLISECONDS, LOG_LIMITS, MEMORY_BYTES, STRIKES } from "../../bots/limits.ts";
import { type BotError, MAX_SOURCE_BYTES } from "../../bots/troupe.ts";

const CAUSES: Record<BotError["cause"], (message: string) => string> = {
  thrown: (message) => message || "It threw something that cannot be put into words",
  syntax: (message) => message,
  budget: () => `It did too much work in one tick; ${STRIKES} such ticks disqualify a bot`,
  memory: () => `It asked for more than its ${MEMORY_BYTES / 1024 / 1024} MB of memory`,
  stack: () => "Its calls or brackets are nested too deeply",
  hang: () => `It did not finish its turn in ${HANG_MILLISECONDS / 1000} seconds`,
  size: () => `Its source is over the limit of ${MAX_SOURCE_BYTES / 1000} kB`,
};

export const botText = {
  /** Without its line, and with no full stop. */
  error: ({ cause, message }: BotError) => CAUSES[cause](message),
  logCut:
    `The rest of its log was dropped: a bot may print ${LOG_LIMITS.tickLines} lines a tick, ` +
    `and ${LOG_LIMITS.matchLines} lines or ${LOG_LIMITS.matchLength} characters a match`,
};
