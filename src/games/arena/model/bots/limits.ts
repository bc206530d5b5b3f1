/** Jumps and calls allowed per tick. One iteration of a plain `for` loop takes two. */
export const BUDGET_STEPS = 1_100_000;
/** How many budget overruns disqualify a bot. */
export const STRIKES = 3;
/**
 * WebAssembly loop iterations allowed per tick, which covers work inside built-ins. A bot that
 * needs more has hung. It is a few seconds on a laptop, and must fit in 31 bits.
 */
export const TURN_FUEL = 800_000_000;
/** The match time that passes in a tick. */
export const TICK_MILLISECONDS = 200;
/** QuickJS itself takes about 6 MB of it. */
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
