/** Players drive the way they steer, are eased round corners they clip, and slide on ice. */

import { type ActionList, DIRECTION_NAMES, isDirectionName } from "../../../../shared/actions.ts";
import { type Direction, HALF_CELL, moved, TANK_RADIUS, turned } from "../../model/geometry.ts";
import { clearanceAhead, STOPS_TANKS, Tile, tilesUnder } from "../../model/terrain.ts";
import {
  type Battle,
  type Driver,
  isActive,
  type PlayerTank,
  type TankState,
  tierOf,
} from "../state.ts";
import { frictionOf, unitsPerTick } from "../units.ts";
import { clearanceToDrive, drive, turn } from "./driving.ts";
import { distanceToNextLane } from "./lanes.ts";

export function movePlayers(state: TankState, actions: readonly ActionList[]): void {
  for (const player of state.players) {
    movePlayer(state, player, state.outcome === "lost" ? null : steeringOf(actions[player.index]));
  }
}

export function steeringOf(held: ActionList | undefined): Direction | null {
  const name = held?.findLast(isDirectionName);
  return name ? (DIRECTION_NAMES.indexOf(name) as Direction) : null;
}

export function movePlayer(state: Battle, player: Driver, direction: Direction | null): void {
  const { tank } = player;
  if (!isActive(tank)) return;
  tank.moving = false;
  tank.sliding = false;
  if (direction === null || tank.stun > 0) slide(state, tank);
  else steer(state, tank, direction, unitsPerTick(tierOf(state, player).speed));
}

function steer(state: Battle, tank: PlayerTank, direction: Direction, speed: number): void {
  turn(state, tank, direction);
  tank.momentum = drive(state, tank, direction, speed);
  if (tank.momentum === 0) easeRoundCorner(state, tank, speed);
}

/** A tank stopped by a corner slips sideways into the next lane, if the way ahead is open there. */
function easeRoundCorner(state: Battle, tank: PlayerTank, speed: number): void {
  const { terrain } = state;
  if (clearanceAhead(terrain, tank, TANK_RADIUS, tank.direction, STOPS_TANKS, 1) > 0) return;
  for (const side of [turned(tank.direction, 1), turned(tank.direction, -1)]) {
    const offset = distanceToNextLane(tank, side);
    const lane = moved(tank, side, offset);
    const reachable = clearanceToDrive(state, tank, tank, side, offset) === offset;
    const room = clearanceAhead(terrain, lane, TANK_RADIUS, tank.direction, STOPS_TANKS, HALF_CELL);
    if (reachable && room === HALF_CELL) {
      drive(state, tank, side, Math.min(speed, offset));
      return;
    }
  }
}

function slide(state: Battle, tank: PlayerTank): void {
  const onIce = tilesUnder(state.terrain, tank, 1) & Tile.ice;
  const friction = frictionOf(state.setup.tuning);
  const speed = onIce ? Math.max(tank.momentum - friction, 0) : 0;
  tank.sliding = drive(state, tank, tank.direction, Math.floor(speed)) > 0;
  tank.momentum = tank.sliding ? speed : 0;
}
