/** What the bots of one match printed, and what went wrong for them. Ticks count from 0. */

import type { BotError, Turn } from "../../model/bots/troupe.ts";
import { DISQUALIFY } from "../../model/snapshot.ts";

/** A bot can make every message differ. Its last error is kept whatever the number. */
const MOST_KINDS_OF_ERROR = 20;

/** One kind of error: when it first came, and on how many ticks. */
export interface Mishap extends BotError {
  tick: number;
  count: number;
}

export interface Conduct {
  errors: number;
  mishaps: Mishap[];
  disqualifiedAt: number | null;
  isLogCut: boolean;
}

export class Journal {
  readonly log: { tick: number; bot: number; text: string }[] = [];
  readonly bots: Conduct[];

  constructor(bots: number) {
    this.bots = Array.from({ length: bots }, () => ({
      errors: 0,
      mishaps: [],
      disqualifiedAt: null,
      isLogCut: false,
    }));
  }

  note(tick: number, turns: readonly Turn[]): void {
    turns.forEach(({ actions, logs, error, isLogCut }, bot) => {
      const conduct = this.bots[bot] as Conduct;
      for (const text of logs) this.log.push({ tick, bot, text });
      if (isLogCut) conduct.isLogCut = true;
      if (actions.includes(DISQUALIFY)) conduct.disqualifiedAt = tick;
      if (error) noteError(conduct, error, tick);
    });
  }
}

function noteError(conduct: Conduct, error: BotError, tick: number): void {
  const { mishaps } = conduct;
  const known = mishaps.find(
    ({ cause, message, line }) =>
      cause === error.cause && message === error.message && line === error.line,
  );
  if (error.cause !== "idle") conduct.errors++;
  if (known) known.count++;
  else if (mishaps.length < MOST_KINDS_OF_ERROR || conduct.disqualifiedAt !== null) {
    mishaps.push({ ...error, tick, count: 1 });
  }
}
