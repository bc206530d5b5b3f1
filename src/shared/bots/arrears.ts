/**
 * How far behind the match each bot has fallen. The engine does not count the work inside a
 * built-in, so a bot can stay within its budget, never hang, and still make every tick crawl.
 */

import { ARREARS_MILLISECONDS, TICK_MILLISECONDS } from "./limits.ts";

export class Arrears {
  private readonly owed: number[] = [];

  /** A quick turn makes up for a slow one before it, but no time is saved for later. */
  charge(bot: number, milliseconds: number): void {
    this.owed[bot] = Math.max((this.owed[bot] ?? 0) + milliseconds - TICK_MILLISECONDS, 0);
  }

  isTooFarBehind(bot: number): boolean {
    return (this.owed[bot] ?? 0) >= ARREARS_MILLISECONDS;
  }
}
