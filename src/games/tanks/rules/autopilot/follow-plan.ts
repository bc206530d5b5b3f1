/** Turns a plan into this tick's move: drive on, shoot brick in the way, or wait at the goal. */

import { type ActionList, DIRECTION_NAMES } from "../../../../shared/actions.ts";
import {
  BULLET_RADIUS,
  DIRECTIONS,
  type Direction,
  distanceAhead,
  HALF_CELL,
  isVertical,
  moved,
} from "../../model/geometry.ts";
import { clearanceAhead, STOPS_BULLETS, Tile, tilesUnder } from "../../model/terrain.ts";
import { HIT_REACH } from "../reach.ts";
import { clearanceFor } from "./forecast.ts";
import { crossingAt, neighbour, placeOf, tilesBeyond } from "./search.ts";
import type { FieldView } from "./world-view.ts";

/** A turn may snap the tank this far without looking like a jump. */
const TURN_WITHIN = 130;
/** Brick on the route is shot from this many crossings before it, so as not to have to stop. */
const DIG_AHEAD = 3;

export interface Goal {
  crossing: number;
  /** Which way to face there, and the id of the enemy to be shot. */
  facing: Direction | null;
  target: number | null;
  cost: number;
}

export interface Plan {
  goal: Goal | undefined;
  /** The crossings still to drive through. */
  route: number[];
  until: number;
}

export interface Move {
  steer: Direction | null;
  fire: boolean;
}

export const WAIT: Move = { steer: null, fire: false };

export function actionsOf({ steer, fire }: Move): ActionList {
  const actions: string[] = steer === null ? [] : [DIRECTION_NAMES[steer]];
  return fire ? [...actions, "fire"] : actions;
}

/** Drops the crossings that lie behind. Returns false if the tank has left the route. */
export function advance({ terrain, self }: FieldView, { route }: Plan): boolean {
  const index = route.indexOf(crossingAt(terrain, self));
  route.splice(0, Math.max(index, 0));
  return index >= 0 || route.length === 0;
}

export function stepBetween({ terrain }: FieldView, from = -1, to = -1): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(terrain, from, direction) === to);
}

export function followPlan(world: FieldView, plan: Plan): Move {
  const { self, terrain } = world;
  const [here, next] = plan.route;
  if (here === undefined) return WAIT;
  const onward = stepBetween(world, here, next);
  const direction = onward ?? plan.goal?.facing ?? null;
  if (direction === null) return WAIT;

  // At the goal a reversal also waits for the crossing, or the tank would drive away from it.
  const isTurn =
    onward === undefined
      ? direction !== self.direction
      : isVertical(direction) !== isVertical(self.direction);
  const isEarly = distanceAhead(self, self.direction, placeOf(terrain, here)) > TURN_WITHIN;
  if (isTurn && isEarly && clearanceFor(world, self, self, self.direction, 1) > 0)
    return { steer: self.direction, fire: false };
  if (direction !== self.direction) return { steer: direction, fire: false };
  if (onward === undefined) return { steer: null, fire: hidesTarget(world, plan) };

  const isBlocked =
    clearanceFor(world, self, self, direction, self.speed) < self.speed &&
    brickWithin(world, HALF_CELL + HIT_REACH);
  return {
    steer: isBlocked ? null : direction,
    fire: isBlocked || isBrickOnRoute(world, plan, direction),
  };
}

function isBrickOnRoute(world: FieldView, { route }: Plan, direction: Direction): boolean {
  for (const [index, crossing] of route.slice(0, DIG_AHEAD).entries()) {
    if (stepBetween(world, crossing, route[index + 1]) !== direction) return false;
    if (tilesBeyond(world.terrain, crossing, direction) & Tile.brick) return true;
  }
  return false;
}

function hidesTarget(world: FieldView, { goal }: Plan): boolean {
  const { self, enemies } = world;
  const enemy = enemies.find(({ id }) => id === goal?.target);
  return (
    enemy !== undefined &&
    brickWithin(world, distanceAhead(self, self.direction, enemy) - HIT_REACH)
  );
}

function brickWithin({ terrain, self }: FieldView, range: number): boolean {
  const room = clearanceAhead(terrain, self, BULLET_RADIUS, self.direction, STOPS_BULLETS, range);
  return (
    room < range &&
    (tilesUnder(terrain, moved(self, self.direction, room + 1), BULLET_RADIUS) & Tile.brick) !== 0
  );
}
