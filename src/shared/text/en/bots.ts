/** What an author is told about a bot that went wrong. */

import { type Advice, adviceOn } from "../../bots/advice.ts";
import { LOG_LIMITS, MEMORY_BYTES, STRIKES } from "../../bots/limits.ts";
import { type BotError, MAX_SOURCE_BYTES } from "../../bots/troupe.ts";

function inWords(advice: Advice): string {
  if (advice.slip === "misnamed") return `Try this.${advice.meant}`;
  return {
    "no-enemy": "Note that this.enemy is null while no opponent is alive",
    unavailable: "A bot has no timers, promises or proxies",
    "bad-export": "It must be a plain function, and not an async one",
  }[advice.slip];
}

function withAdvice(message: string): string {
  const advice = adviceOn(message);
  return advice ? `${message}. ${inWords(advice)}` : message;
}

const CAUSES: Record<BotError["cause"], (message: string) => string> = {
  thrown: (message) => withAdvice(message) || "It threw something that cannot be put into words",
  syntax: (message) => message,
  budget: () => `It did too much work in one tick; ${STRIKES} such ticks disqualify a bot`,
  memory: () => `It asked for more than its ${MEMORY_BYTES / 1024 / 1024} MB of memory`,
  stack: () => "Its calls or brackets are nested too deeply",
  hang: () => "It did not finish its turn: a loop or a built-in call went on far too long",
  size: () => `Its source is over the limit of ${MAX_SOURCE_BYTES / 1000} kB`,
};

export const botText = {
  /** Without its line, and with no full stop. */
  error: ({ cause, message }: BotError) => CAUSES[cause](message),
  logCut:
    `The rest of its log was dropped: a bot may print ${LOG_LIMITS.tickLines} lines a tick, ` +
    `and ${LOG_LIMITS.matchLines} lines or ${LOG_LIMITS.matchLength} characters a match`,
};
