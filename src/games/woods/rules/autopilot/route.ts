/**
 * A route is a way through a platform level, found offline by tools/games/woods/find-route.ts. It is stored as
 * runs of held actions: "26 right jump" holds both for 26 ticks, and "40" holds nothing.
 */

import type { HeldAction } from "../../../../shared/actions.ts";
import { hashData } from "../../../../shared/hash.ts";
import type { WoodsLevel } from "../../model/level.ts";

export interface Route {
  /** The fingerprint of the level for which it was found. */
  level: number;
  runs: string[];
}

/** What is held on each tick. */
export type Inputs = (readonly HeldAction[])[];

/** A level keeps its route when only its name or hints change. */
export function fingerprintOf(level: WoodsLevel): number {
  return hashData({ ...level, name: "", hints: [] });
}

export function inputsOf(runs: readonly string[]): Inputs {
  return runs.flatMap((run) => {
    const [length, ...held] = run.split(" ");
    return new Array<HeldAction[]>(Number(length)).fill(held);
  });
}

export function runsOf(inputs: Inputs): string[] {
  const runs: { length: number; held: string }[] = [];
  for (const list of inputs) {
    const [last, held] = [runs.at(-1), list.join(" ")];
    if (last?.held === held) last.length++;
    else runs.push({ length: 1, held });
  }
  return runs.map(({ length, held }) => `${length} ${held}`.trim());
}
