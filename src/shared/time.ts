/** Time in the games that run at 60 ticks a second. Every timer counts ticks. */

export const TICKS_PER_SECOND = 60;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** One tick of a timer that stops at zero. */
export function countDown(timer: number): number {
  return Math.max(timer - 1, 0);
}
