/**
 * A bot's step budget. QuickJS calls the interrupt handler every 10,000 jumps and calls, the same
 * on every machine. Once the budget is spent, the current call is aborted.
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

  /** Returns whether to interrupt. */
  charge(): boolean {
    this.stepsLeft -= STEPS_PER_REPORT;
    return this.isOverrun;
  }

  /** Runs sandbox code without charging the bot for it. */
  withSeparateBudget<Value>(work: () => Value): Value {
    const { stepsLeft } = this;
    this.renew();
    try {
      return work();
    } finally {
      this.stepsLeft = stepsLeft;
    }
  }
}
