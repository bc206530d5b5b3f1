/**
 * The moves that make up routes. Each starts and ends with the hero standing or bouncing. They come
 * in batches, so that the search can defer the unlikely ones.
 */

import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import { heroOf } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { touches } from "../../../../src/games/woods/rules/steps/boxes.ts";
import { isAmongMovers, isNearTarget } from "./surroundings.ts";
import { LEEWAY, type Press } from "./timing-windows.ts";

type Steer = -1 | 0 | 1;

export interface Move {
  /** The least number of ticks that it lasts. */
  ticks: number;
  /** It steers one way until the tick `turnAt`, and the other from then on. */
  steer: Steer;
  turnAt?: number;
  turnTo?: Steer;
  press?: Press;
  throwAt?: number;
}

export interface Batch {
  /** Extra cost in ticks, which favours simple moves. */
  penalty: number;
  moves: () => Move[];
}

const HOLDS = { tap: 4, short: 9, high: 14, full: 26 };
const PENALTY = { jump: 20, fancy: 45, slide: 15, throw: 10, turn: 25, drop: 25, stop: 25 };

export function batchesFrom(state: WoodsState): Batch[] {
  const { map } = state.setup;
  const hero = heroOf(state);
  const isAutomatic = map.chapter === Chapter.run;
  const sides: Steer[] = isAutomatic ? [0] : [hero.facing, hero.facing === 1 ? -1 : 1];
  const batches: Batch[] = [];
  const add = (penalty: number, moves: () => Move[]) => batches.push({ penalty, moves });

  for (const steer of sides) {
    const turn = steer === -hero.facing ? PENALTY.turn : 0;
    if (!hero.grounded) {
      add(turn, () => flights(steer, [8, 16, 24, 32, 40]).map((way) => ({ ticks: 1, ...way })));
      continue;
    }
    add(turn, () => [{ ticks: isAutomatic ? 2 : 4, steer }]);
    if (isAutomatic) add(PENALTY.fancy, () => [{ ticks: 1, steer }]);
    else add(turn + PENALTY.drop, () => shortSteps(steer));

    if (isAutomatic) {
      add(PENALTY.jump, () => Object.values(HOLDS).map((hold) => jump(hold, { steer })));
      add(PENALTY.fancy, () => [1, 6, 11, 20].map((hold) => jump(hold, { steer })));
    } else if (!map.standingJump) {
      add(turn + PENALTY.jump, () => plainJumps(steer));
      add(turn + PENALTY.fancy, () => fancyJumps(steer));
    }
    if (!map.slideAndThrow) continue;
    add(turn + PENALTY.slide, () => [8, 36, 54].map((hold) => slide(hold, steer)));
    if (hero.throwIn > 1 || !(isNearTarget(state) || isNearBramble(state))) continue;
    add(turn + (isNearBramble(state) ? 0 : PENALTY.throw), () => [{ ticks: 4, steer, throwAt: 0 }]);
    add(turn + PENALTY.fancy, () => thrownJumps(steer));
  }
  if (isAutomatic || !hero.grounded) return batches;

  const isWorthWaiting = hero.vx !== 0 || state.acorns.length > 0 || isAmongMovers(state);
  const braking = hero.vx === 0 ? 0 : PENALTY.stop;
  if (isWorthWaiting) add(braking, () => [{ ticks: 8, steer: 0 }]);
  add(braking + PENALTY.jump, () =>
    [HOLDS.short, HOLDS.full].map((hold) => jump(hold, { steer: 0 })),
  );
  return batches;
}

type Way = Pick<Move, "steer" | "turnAt" | "turnTo">;

function jump(length: number, way: Way): Move {
  const press = { action: "jump", tick: LEEWAY, length } as const;
  return { ticks: length + 2 * LEEWAY + 1, press, ...way };
}

function slide(length: number, steer: Steer): Move {
  return { ...jump(length, { steer }), press: { action: "slide", tick: LEEWAY, length } };
}

/** Steering all the way, letting go, starting late, and doubling back. */
function flights(steer: Steer, turns: number[]): Way[] {
  if (steer === 0) return [{ steer }];
  const turning = turns.flatMap((turnAt): Way[] => [
    { steer, turnAt, turnTo: 0 },
    { steer: 0, turnAt, turnTo: steer },
    { steer, turnAt, turnTo: steer === 1 ? -1 : 1 },
  ]);
  return [{ steer }, ...turning];
}

/** For edging forward, and for dropping off a ledge without sailing on. */
function shortSteps(steer: Steer): Move[] {
  return [
    { ticks: 6, steer, turnAt: 2, turnTo: 0 },
    { ticks: 4, steer, turnAt: 4, turnTo: 0 },
    { ticks: 4, steer, turnAt: 12, turnTo: 0 },
    { ticks: 4, steer, turnAt: 10, turnTo: steer === 1 ? -1 : 1 },
  ];
}

function plainJumps(steer: Steer): Move[] {
  return [
    ...[HOLDS.tap, HOLDS.short, HOLDS.full].map((hold) => jump(hold, { steer })),
    ...[20, 30].map((turnAt) => jump(HOLDS.full, { steer, turnAt, turnTo: 0 })),
  ];
}

function fancyJumps(steer: Steer): Move[] {
  const turning = flights(steer, [13, 24]).slice(1);
  return [
    ...turning.map((way) => jump(HOLDS.full, way)),
    ...[1, HOLDS.high].map((hold) => jump(hold, { steer })),
    ...[12, 20].map((turnAt) => jump(HOLDS.short, { steer, turnAt, turnTo: 0 })),
  ];
}

function thrownJumps(steer: Steer): Move[] {
  return [10, 20, 30].flatMap((throwAt) =>
    [...new Set<Steer>([steer, 0])].map((way) => ({
      ...jump(HOLDS.full, { steer: way }),
      throwAt,
    })),
  );
}

function isNearBramble(state: WoodsState): boolean {
  const { x, y } = heroOf(state);
  const near = { left: x - 7 * TILE, right: x + 7 * TILE, top: y - 5 * TILE, bottom: y + TILE };
  return touches(state.terrain, near, Tile.bramble);
}
