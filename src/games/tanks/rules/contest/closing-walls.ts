/**
 * What keeps a bout short. In versus, rings of wall land from the outside in until none of the arena
 * is left. In teams, the walls round both eagles fall.
 */

import { ticks } from "../../../../shared/time.ts";
import { ringCount, ringOf } from "../../model/contest/rings.ts";
import { CELL, HALF_CELL, separation, TANK_RADIUS } from "../../model/geometry.ts";
import { centreOfQuarter, Tile, tilesUnder, WALLS } from "../../model/terrain.ts";
import type { Events, Tank } from "../state.ts";
import { hasRoomAt } from "../steps/driving.ts";
import { destroyTank } from "./destroy-tank.ts";
import type { ContestState } from "./state.ts";

/** A tank that a ring only grazes is pushed clear by up to this. */
const MOST_PUSH = HALF_CELL / 2;

/** Until the next ring lands, the forts fall or, with neither to come, the bout ends. */
export function ticksToDeadline(state: ContestState): number {
  const { map, tuning } = state.setup;
  const { first, last } = tuning.walls;
  const due = isLastStage(state)
    ? tuning.limit
    : first + ((last - first) * state.rings) / (ringCount(map) - 1);
  return Math.max(ticks(due) - state.elapsed, 0);
}

function isLastStage({ setup, rings }: ContestState): boolean {
  return rings >= (setup.mode === "teams" ? 1 : ringCount(setup.map));
}

export function closeWalls(state: ContestState, events: Events): void {
  const left = ticksToDeadline(state);
  if (left === ticks(state.setup.tuning.walls.warning)) events.oneShot("wall-alarm");
  if (left > 0 || isLastStage(state)) return;
  if (state.setup.mode === "teams") razeForts(state, events);
  else landRing(state, events);
  state.terrain.revision++;
  events.oneShot("wall-lands", { value: state.rings++ });
}

function razeForts({ terrain, eagles }: ContestState, events: Events): void {
  for (const eagle of eagles) eagle.shovel = 0;
  for (const [index, tile] of terrain.cells.entries()) {
    if (!(tile & Tile.fort && tile & WALLS)) continue;
    terrain.cells[index] = tile & ~WALLS;
    events.oneShot("brick", centreOfQuarter(terrain, index));
  }
}

function landRing(state: ContestState, events: Events): void {
  const { terrain, setup, rings } = state;
  const { cells, columns } = terrain;
  for (let index = 0; index < cells.length; index++) {
    const ring = ringOf(setup.map, [(index % columns) >> 1, Math.floor(index / columns) >> 1]);
    if (ring === rings) cells[index] = Tile.steel | Tile.closed;
  }
  state.bonuses = state.bonuses.filter((bonus) => !(tilesUnder(terrain, bonus, 1) & Tile.closed));
  for (const player of state.players) {
    const { tank } = player;
    if (!tank || !(tilesUnder(terrain, tank, TANK_RADIUS) & Tile.closed)) continue;
    if (!pushClear(state, tank)) destroyTank(state, player, tank, events);
  }
}

function pushClear(state: ContestState, tank: Tank): boolean {
  const { width, height } = state.setup.map;
  const margin = (state.rings + 1) * CELL + HALF_CELL;
  const within = (at: number, cells: number) =>
    Math.min(Math.max(at, margin), cells * CELL - margin);
  const place = { x: within(tank.x, width), y: within(tank.y, height) };
  if (separation(place, tank) > MOST_PUSH || !hasRoomAt(state, place, tank)) return false;
  Object.assign(tank, place);
  return true;
}
