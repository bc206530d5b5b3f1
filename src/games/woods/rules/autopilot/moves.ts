/** The short moves from which the companion builds a plan. Lengths are ticks. */

import type { HeldAction } from "../../../../shared/actions.ts";
import { Chapter } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";

export interface Move {
  /** It lasts at least this long, and then until the hero has landed. */
  length: number;
  /** In pixels of progress, so that the hero walks where walking will do. */
  cost: number;
  heldAt(tick: number): HeldAction[];
}

const STEP = 6;
const WAIT = 14;
const HOLD = { full: 26, medium: 14, short: 8 };
const COST = { jump: 24, slide: 20, throw: 10 };

const holding = (length: number, cost: number, ...held: HeldAction[]): Move => ({
  length,
  cost,
  heldAt: () => held,
});

/** Steers from tick `from` until tick `until`. */
function jump(hold: number, steer: HeldAction[], from = 0, until = Infinity): Move {
  return {
    length: 2,
    cost: COST.jump,
    heldAt: (tick) => [
      ...(tick >= from && tick < until ? steer : []),
      // The first tick lets go, since each jump needs a new press.
      ...(tick > 0 && tick <= hold ? ["jump"] : []),
    ],
  };
}

export function movesFor({ map }: WoodsSetup): Move[] {
  const ways: HeldAction[][] = map.chapter === Chapter.run ? [[]] : [["right"], ["left"]];
  const moves = ways.flatMap((steer) => [
    holding(STEP, 0, ...steer),
    ...Object.values(HOLD).map((hold) => jump(hold, steer)),
    ...(map.slideAndThrow
      ? [holding(30, COST.slide, ...steer, "slide"), holding(STEP, COST.throw, ...steer, "fire")]
      : []),
  ]);
  if (map.chapter === Chapter.run) return [holding(STEP / 2, 0), ...moves];
  const steered = ways.flatMap((steer) => [
    jump(HOLD.full, steer, 0, 22),
    jump(HOLD.full, steer, 14),
  ]);
  return [...moves, ...steered, holding(WAIT, 0), jump(HOLD.full, [])];
}
