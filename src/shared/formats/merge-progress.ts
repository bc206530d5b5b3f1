/** Combines two records of one level. */

import type { Stats } from "../round.ts";
import type { Progress } from "./progress.ts";

/** Keeps the best of both, in whichever order they come, so two tabs cannot undo each other. */
export function mergeProgress(earlier: Progress | undefined, later: Progress): Progress {
  if (!earlier) return later;
  // The score of a level that was only lost gives way to a win's.
  const scored = [earlier, later].filter(({ won }) => won === (earlier.won || later.won));
  return {
    ...later,
    won: earlier.won || later.won,
    score: Math.max(...scored.map(({ score }) => score)),
    medals: [...new Set([...earlier.medals, ...later.medals])],
    lowest: combineStats(Math.min, earlier.lowest, later.lowest),
    highest: combineStats(Math.max, earlier.highest, later.highest),
    totals: combineStats(Math.max, earlier.totals, later.totals),
  };
}

/** A figure that only one of the two has is kept as it is. */
export function combineStats(combine: (a: number, b: number) => number, a?: Stats, b?: Stats) {
  if (!a || !b) return a ?? b;
  const both = Object.entries(b).map(([name, value]) => {
    const other = a[name];
    return [name, other === undefined ? value : combine(other, value)] as const;
  });
  return { ...a, ...Object.fromEntries(both) };
}
