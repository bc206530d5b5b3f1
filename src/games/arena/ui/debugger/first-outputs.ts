/** The tick of each bot's first output and first error. Cached, since it is queried every tick. */

import type { TurnHistory } from "../../model/bots/bot-runner.ts";

interface FirstOutputs {
  ticksRead: number;
  /** From bot to tick, earliest first. An error counts as output too. */
  printed: Map<number, number>;
  erred: Map<number, number>;
}

const known = new WeakMap<TurnHistory, FirstOutputs>();

/** `turns` may have grown since it was last asked about. */
function firstOutputsIn(turns: TurnHistory): FirstOutputs {
  const firsts = known.get(turns) ?? { ticksRead: 0, printed: new Map(), erred: new Map() };
  const { printed, erred } = firsts;
  for (let tick = firsts.ticksRead; tick < turns.length; tick++) {
    turns[tick]?.forEach(({ logs, error }, bot) => {
      if ((error || logs.length > 0) && !printed.has(bot)) printed.set(bot, tick);
      if (error && !erred.has(bot)) erred.set(bot, tick);
    });
  }
  firsts.ticksRead = turns.length;
  known.set(turns, firsts);
  return firsts;
}

export function firstBotWithOutput(turns: TurnHistory, before: number): number | undefined {
  const [[bot, tick] = [undefined, before]] = firstOutputsIn(turns).printed;
  return tick < before ? bot : undefined;
}

export function hasErred(turns: TurnHistory, bot: number, before: number): boolean {
  return (firstOutputsIn(turns).erred.get(bot) ?? before) < before;
}
