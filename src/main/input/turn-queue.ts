/**
 * Input buffer for a game that moves in whole steps and reads one direction per step. A second turn
 * within a step is queued for the next.
 */

import type { DirectionName } from "../../shared/actions.ts";

/** A longer queue feels like input lag. */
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
