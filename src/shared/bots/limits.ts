/** What a bot is allowed. */

/** Jumps and calls in one tick. A turn of a plain `for` loop takes two. */
export const BUDGET_STEPS = 1_100_000;
/** The overrun that disqualifies. */
export const STRIKES = 3;
export const HANG_MILLISECONDS = 2000;
/** A turn longer than this holds up the match. */
export const TICK_MILLISECONDS = 200;
/** How far a bot's long turns may put it behind the match. */
export const ARREARS_MILLISECONDS = 5000;
/** The engine itself takes about 6 MB of it. */
export const MEMORY_BYTES = 32 * 1024 * 1024;
/** About 350 calls deep. */
export const STACK_BYTES = 64 * 1024;

/** For each bot. Lengths are in characters. */
export const LOG_LIMITS = {
  lineLength: 4000,
  tickLines: 50,
  matchLines: 5000,
  matchLength: 1_000_000,
} as const;
