/**
 * In the automatic run, a party closes up into a file. Otherwise every stumble would be lost for
 * good, and the camera, held back by the last hero, would show the first too little ahead.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { Chapter } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import type { Hero, WoodsState } from "../state.ts";
import { SPACING } from "./free-spot.ts";

/** Pixels by which the hero is behind its place in the file. */
export function lagOf({ map, tuning }: WoodsSetup, hero: Point, active: readonly Point[]): number {
  if (!tuning.party || map.chapter !== Chapter.run) return 0;
  const ahead = active.filter(({ x }) => x > hero.x);
  const front = Math.max(hero.x, ...ahead.map(({ x }) => x));
  return Math.max(front - hero.x - ahead.length * SPACING, 0);
}

/** The speed at which to run this tick. It gains only on the ground, so that no jump is longer. */
export function catchUp({ setup: { tuning } }: WoodsState, hero: Hero): number {
  if (!tuning.party || !hero.grounded) return tuning.run;
  const extra = tuning.run * (tuning.party.catchUp - 1);
  if (hero.behind < extra / TICKS_PER_SECOND) return tuning.run;
  hero.behind -= extra / TICKS_PER_SECOND;
  return tuning.run + extra;
}
