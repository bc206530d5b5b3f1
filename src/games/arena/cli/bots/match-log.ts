/** Collects the bots' output and errors over one match. Ticks count from 0. */

import type { BotError, Turn } from "../../model/bots/bot-runner.ts";
import { DISQUALIFY } from "../../model/snapshot.ts";

/** Caps memory if every message differs. A disqualifying error is always kept. */
const MOST_KINDS_OF_ERROR = 20;

/** One distinct error, with its first tick and how often it occurred. */
export interface ErrorTally extends BotError {
  tick: number;
  count: number;
}

export interface BotReport {
  errors: number;
  errorTallies: ErrorTally[];
  disqualifiedAt: number | null;
  isLogCut: boolean;
}

export class MatchLog {
  readonly log: { tick: number; bot: number; text: string }[] = [];
  readonly bots: BotReport[];

  constructor(bots: number) {
    this.bots = Array.from({ length: bots }, () => ({
      errors: 0,
      errorTallies: [],
      disqualifiedAt: null,
      isLogCut: false,
    }));
  }

  record(tick: number, turns: readonly Turn[]): void {
    turns.forEach(({ actions, logs, error, isLogCut }, bot) => {
      const report = this.bots[bot] as BotReport;
      for (const text of logs) this.log.push({ tick, bot, text });
      if (isLogCut) report.isLogCut = true;
      if (actions.includes(DISQUALIFY)) report.disqualifiedAt = tick;
      if (error) recordError(report, error, tick);
    });
  }
}

function recordError(report: BotReport, error: BotError, tick: number): void {
  const { errorTallies } = report;
  const known = errorTallies.find(
    ({ cause, message, line }) =>
      cause === error.cause && message === error.message && line === error.line,
  );
  if (error.cause !== "idle") report.errors++;
  if (known) known.count++;
  else if (errorTallies.length < MOST_KINDS_OF_ERROR || report.disqualifiedAt !== null) {
    errorTallies.push({ ...error, tick, count: 1 });
  }
}
