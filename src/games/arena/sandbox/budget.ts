/**
 * Counts a bot's work. The engine reports once every 10,000 jumps and calls, the same on every
 * machine, and is stopped for good within a call once the allowance is spent.
 */

import { BUDGET_STEPS } from "../model/bots/limits.ts";

const STEPS_PER_REPORT = 10_000;

export class Budget {
  private stepsLeft = BUDGET_STEPS;

  get isOverrun(): boolean {
    return this.stepsLeft < 0;
  }

  renew(): void {
    this.stepsLeft = BUDGET_STEPS;
  }

  spendAll(): void {
    this.stepsLeft = -1;
  }

  /** Whether to stop. */
  charge(): boolean {
    this.stepsLeft -= STEPS_PER_REPORT;
    return this.isOverrun;
  }

  /** Runs work that is not the bot's on an allowance of its own. */
  aside<Value>(work: () => Value): Value {
    const { stepsLeft } = this;
    this.renew();
    try {
      return work();
    } finally {
      this.stepsLeft = stepsLeft;
    }
  }
}
