import type { BotError, Turn } from "../../model/bots/bot-runner.ts";
import { DISQUALIFY } from "../../model/snapshot.ts";
import { describeBotError, describeLogCut } from "../../text/bot-errors.ts";

interface LogEntry {
  /** The tick of its first occurrence. */
  tick: number;
  text: string;
  error?: BotError;
  isFatal?: boolean;
  repeats: number;
}

/** One bot's output and errors, oldest first. Consecutive repeats are merged. */
export function logEntries(turns: readonly (Turn | undefined)[]): LogEntry[] {
  const entries: LogEntry[] = [];
  const add = (entry: LogEntry) => {
    const last = entries.at(-1);
    const isSame = last?.text === entry.text && last.error?.line === entry.error?.line;
    if (isSame && !entry.isFatal) last.repeats++;
    else entries.push(entry);
  };
  for (const [tick, turn] of turns.entries()) {
    for (const text of turn?.logs ?? []) add({ tick, text, repeats: 1 });
    if (turn?.isLogCut && !entries.some(({ text }) => text === describeLogCut())) {
      add({ tick, text: describeLogCut(), repeats: 1 });
    }
    if (!turn?.error) continue;
    const { error, actions } = turn;
    const isFatal = actions.includes(DISQUALIFY);
    add({ tick, text: describeBotError(error), error, isFatal, repeats: 1 });
  }
  return entries;
}
