import { distance, type Point } from "../../../shared/geometry.ts";
import { pick } from "../../../worker/core/random.ts";
import type { ArenaLevel } from "../model/level.ts";
import type { Tuning } from "../model/setup.ts";
import { UNIT } from "../model/snapshot.ts";
import { facingToward, overlaps, zeroVector } from "./geometry.ts";
import { type ArenaState, atTank, type Events, living, SIDE } from "./state.ts";

/**
 * In percent of the space inside the walls. Each pair is symmetric about the centre, the first few
 * are furthest apart, and no two share a row or column.
 */
const SPAWN_POINTS = [
  [10, 14],
  [90, 86],
  [82, 7],
  [18, 93],
  [3, 56],
  [97, 44],
  [44, 21],
  [56, 79],
  [30, 65],
  [70, 35],
] as const;

/** A respawn is at one of this many of the points furthest from other tanks. */
const RESPAWN_CHOICES = 3;

export function spawnPoints({ width, height }: ArenaLevel): Point[] {
  const place = (share: number, side: number) =>
    Math.round((share * (side - SIDE / UNIT)) / 100) * UNIT;
  return SPAWN_POINTS.map(([x, y]) => ({ x: place(x, width), y: place(y, height) }));
}

/** The top left corner of a tank, or of the power-up, in the middle of the map. */
export function centreOf({ width, height }: ArenaLevel): Point {
  return { x: (width * UNIT - SIDE) / 2, y: (height * UNIT - SIDE) / 2 };
}

/** All that a new life resets. */
export function newLife(tuning: Tuning, { x, y }: Point, facing: number) {
  return {
    x,
    y,
    facing,
    status: "alive" as const,
    gear: 0,
    velocity: zeroVector(),
    moved: zeroVector(),
    health: tuning.health,
    armed: tuning.armed.most,
    stamina: tuning.stamina.most,
    staminaPause: 0,
    immortal: tuning.immortality,
    power: 0,
    respawn: 0,
  };
}

export function respawnTanks(state: ArenaState, events: Events): void {
  const { map, tuning } = state.setup;
  for (const tank of state.tanks) {
    if (tank.status !== "dead" || tank.respawn-- > 0) continue;
    const point = freePoint(state);
    if (!point) continue;
    Object.assign(tank, newLife(tuning, point, facingToward(point, centreOf(map))));
    events.oneShot("spawn", atTank(tank));
  }
}

function freePoint(state: ArenaState): Point | undefined {
  const others = living(state);
  const room = (point: Point) =>
    Math.min(Number.MAX_VALUE, ...others.map((tank) => distance(tank, point)));
  const free = spawnPoints(state.setup.map)
    .filter((point) => !others.some((tank) => overlaps(tank, point)))
    .sort((one, other) => room(other) - room(one));
  return pick(state.random, free.slice(0, RESPAWN_CHOICES));
}
