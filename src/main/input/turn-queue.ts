/**
 * Steering for a game that moves in whole steps and heeds only the last direction before each.
 * Of two turns asked for within one step, the second waits for the next.
 */

import type { DirectionName } from "../../shared/actions.ts";

/** With more, the player would be steering too far behind their own hand. */
const MAX_WAITING = 3;

export class TurnQueue {
  private waiting: DirectionName[] = [];
  /** The latest turn that was given out, and the step that it is for. */
  private latest?: { direction: DirectionName; step: number };

  constructor(private readonly ticksPerStep: number) {}

  push(direction: DirectionName): void {
    const isTurn = direction !== (this.waiting.at(-1) ?? this.latest?.direction);
    if (isTurn && this.waiting.length < MAX_WAITING) this.waiting.push(direction);
  }

  clear(): void {
    this.waiting = [];
  }

  /** The direction for the ticks that follow `tick`. `held` steers when no turn is waiting. */
  sample(tick: number, held: DirectionName | undefined): DirectionName | undefined {
    const step = Math.floor(tick / this.ticksPerStep);
    const heading = this.latest?.direction;
    const direction = step === this.latest?.step ? heading : (this.waiting.shift() ?? held);
    if (!direction || direction === heading) return held === heading ? held : undefined;
    this.latest = { direction, step };
    return direction;
  }
}
