/** When each bot first spoke and first erred. It is asked at every tick, so no turn is read twice. */

import type { Turn } from "../../model/bots/troupe.ts";

type Turns = readonly (readonly Turn[])[];

interface Debuts {
  ticksRead: number;
  /** The tick of each bot that has done so, earliest first. An error is speech too. */
  spoke: Map<number, number>;
  erred: Map<number, number>;
}

const known = new WeakMap<Turns, Debuts>();

/** `turns` may have grown since it was last asked about. */
function debutsIn(turns: Turns): Debuts {
  const debuts = known.get(turns) ?? { ticksRead: 0, spoke: new Map(), erred: new Map() };
  const { spoke, erred } = debuts;
  for (let tick = debuts.ticksRead; tick < turns.length; tick++) {
    turns[tick]?.forEach(({ logs, error }, bot) => {
      if ((error || logs.length > 0) && !spoke.has(bot)) spoke.set(bot, tick);
      if (error && !erred.has(bot)) erred.set(bot, tick);
    });
  }
  debuts.ticksRead = turns.length;
  known.set(turns, debuts);
  return debuts;
}

export function firstSpeaker(turns: Turns, before: number): number | undefined {
  const [[bot, tick] = [undefined, before]] = debutsIn(turns).spoke;
  return tick < before ? bot : undefined;
}

export function hasErred(turns: Turns, bot: number, before: number): boolean {
  return (debutsIn(turns).erred.get(bot) ?? before) < before;
}
