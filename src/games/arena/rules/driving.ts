/**
 * Moves all tanks simultaneously, along x and then y. Walls and other tanks' moves shorten a move,
 * and the order of the tanks never matters.
 */

import { distance } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { UNIT } from "../model/snapshot.ts";
import { truncate, zeroVector } from "./geometry.ts";
import { type ArenaState, atTank, type Events, living, SIDE, type Tank } from "./state.ts";

type Axis = "x" | "y";

/** A collision above this speed plays a sound. */
const LOUD_SPEED = 1.5 * UNIT;

export function moveTanks(state: ArenaState, events: Events): void {
  const { width, height } = state.setup.map;
  const tanks = living(state);
  const stopped = new Set([...slide(tanks, "x", width), ...slide(tanks, "y", height)]);
  for (const tank of stopped) {
    if (distance(zeroVector(), tank.velocity) > LOUD_SPEED) events.oneShot("bump", atTank(tank));
    tank.gear = 0;
    tank.velocity = zeroVector();
  }
  if (tanks.some((tank) => tank.gear > 0)) events.sustain("motors");
}

/** Returns the tanks that collided. */
function slide(tanks: readonly Tank[], axis: Axis, length: number): Tank[] {
  const intended = tanks.map((tank) => tank.moved[axis]);
  const furthest = length * UNIT - SIDE;
  for (const tank of tanks) {
    const at = tank[axis];
    tank.moved[axis] = clamp(at + tank.moved[axis], 0, furthest) - at;
  }
  // Each pass propagates a collision one tank further back along a queue.
  for (let pass = 0; pass < tanks.length && makeRoom(tanks, axis); pass++);
  for (const tank of tanks) tank[axis] += tank.moved[axis];
  return tanks.filter((tank, index) => tank.moved[axis] !== intended[index]);
}

/** Cuts every move that would end in or beyond another tank. Returns whether any was cut. */
function makeRoom(tanks: readonly Tank[], axis: Axis): boolean {
  const allowed = tanks.map((tank) => allowedMove(tank, tanks, axis));
  const isCut = tanks.some((tank, index) => tank.moved[axis] !== allowed[index]);
  for (const [index, tank] of tanks.entries()) tank.moved[axis] = allowed[index] ?? 0;
  return isCut;
}

function allowedMove(tank: Tank, tanks: readonly Tank[], axis: Axis): number {
  const across = axis === "x" ? "y" : "x";
  const sign = Math.sign(tank.moved[axis]);
  const intended = Math.abs(tank.moved[axis]);
  let allowed = intended;
  for (const other of tanks) {
    const gap = sign * (other[axis] - tank[axis]) - SIDE;
    if (gap < 0 || Math.abs(other[across] - tank[across]) >= SIDE) continue;
    const retreat = sign * other.moved[axis];
    // Head on, they share the gap by their speeds.
    allowed = Math.min(
      allowed,
      retreat >= 0 ? gap + retreat : (gap * intended) / (intended - retreat),
    );
  }
  return truncate(sign * allowed);
}
