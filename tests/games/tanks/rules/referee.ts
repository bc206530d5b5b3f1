/**
 * Judges rounds from the outside. It knows the size of a tank and what the tiles mean, and shares
 * no geometry, search or steering with the rules.
 */

import { CELL, HALF_CELL, TANK_RADIUS } from "../../../../src/games/tanks/model/geometry.ts";
import { Tile } from "../../../../src/games/tanks/model/terrain.ts";
import type { TankState } from "../../../../src/games/tanks/rules/state.ts";
import type { Point } from "../../../../src/shared/geometry.ts";

const SOLID = Tile.brick | Tile.steel | Tile.water | Tile.eagle;
const STUCK_TICKS = 5 * 60;
const JAMMED_TICKS = 8 * 60;
const SAMPLE_TICKS = 10;

export function gap(a: Point, b: Point) {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

function tanksOf(state: TankState) {
  return [...state.players.flatMap(({ tank }) => tank ?? []), ...state.enemies];
}

function touchesWall({ terrain }: TankState, { x, y }: Point) {
  for (const down of [-TANK_RADIUS, 0, TANK_RADIUS - 1]) {
    for (const across of [-TANK_RADIUS, 0, TANK_RADIUS - 1]) {
      const column = Math.floor((x + across) / HALF_CELL);
      const row = Math.floor((y + down) / HALF_CELL);
      if (column < 0 || row < 0 || column >= terrain.columns || row >= terrain.rows) return true;
      if (terrain.cells[row * terrain.columns + column] & SOLID) return true;
    }
  }
  return false;
}

/** The tanks that stand in a wall, off the field or in another tank. */
export function overlapping(state: TankState) {
  const all = tanksOf(state);
  return all.filter(
    (tank) =>
      touchesWall(state, tank) ||
      all.some((other) => other !== tank && gap(tank, other) < 2 * TANK_RADIUS),
  );
}

/** Cells of driving, with no shooting, to the nearest place that `isGoal`; infinite if none. */
export function drivingDistance(
  state: TankState,
  from: Point,
  isGoal: (place: Point) => boolean,
  obstacles: Point[] = [],
) {
  const onLane = (position: number) => Math.round(position / HALF_CELL) * HALF_CELL;
  const queue = [{ x: onLane(from.x), y: onLane(from.y), cells: 0 }];
  const seen = new Set();
  for (const place of queue) {
    const { x, y } = place;
    const key = x * 1_000_000 + y;
    if (seen.has(key)) continue;
    seen.add(key);
    if (touchesWall(state, place)) continue;
    if (obstacles.some((other) => gap(other, place) < 2 * TANK_RADIUS)) continue;
    if (isGoal(place)) return place.cells;
    const cells = place.cells + 0.5;
    for (const step of [-HALF_CELL, HALF_CELL]) {
      queue.push({ x: x + step, y, cells }, { x, y: y + step, cells });
    }
  }
  return Number.POSITIVE_INFINITY;
}

interface Sighting extends Point {
  tick: number;
  direction: number;
}

/**
 * Follows every enemy that has appeared and is not frozen.
 *
 * One is *stuck* if for 5 s it never gets a whole cell from where it was at their start, or for
 * 8 s no further than a cell, though at each moment some way there was open. Every tick starts a
 * window.
 *
 * One *spins* if it changes its facing more than four times in 2 s without getting half a cell away.
 */
export class EnemyWatch {
  readonly stuck: string[] = [];
  readonly spinning: string[] = [];
  /** How much was seen, in ticks of one enemy. */
  watched = 0;
  private readonly trails = new Map<number, Sighting[]>();
  private readonly pastStates = new Map<number, TankState>();

  see(state: TankState) {
    if (state.freeze > 0) this.trails.clear();
    if (state.tick % SAMPLE_TICKS === 0) this.remember(state);
    for (const { id, x, y, direction, appearing } of state.enemies) {
      if (appearing > 0 || state.freeze > 0) continue;
      const trail = this.trails.get(id) ?? [];
      this.trails.set(id, trail);
      trail.push({ x, y, direction, tick: state.tick });
      this.watched++;
      const report = () => `enemy ${id} at ${x / CELL}, ${y / CELL} on tick ${state.tick}`;
      const isStuck =
        this.lingers(id, trail, STUCK_TICKS, CELL - 1) ||
        this.lingers(id, trail, JAMMED_TICKS, CELL);
      if (isStuck) this.stuck.push(report());
      else if (isSpinning(trail)) this.spinning.push(report());
      else continue;
      this.trails.delete(id);
    }
  }

  private remember(state: TankState) {
    const { players, enemies, terrain, tick } = state;
    this.pastStates.delete(tick - JAMMED_TICKS - SAMPLE_TICKS);
    this.pastStates.set(tick, {
      ...state,
      terrain: { ...terrain, cells: terrain.cells.slice() },
      players: players.map((player) => ({ ...player, tank: player.tank && { ...player.tank } })),
      enemies: enemies.map((enemy) => ({ ...enemy })),
    });
  }

  private lingers(id: number, trail: Sighting[], ticks: number, reach: number) {
    const stay = this.stayOf(id, trail, ticks, reach);
    return stay?.moments.every(({ past, self, others }) =>
      Number.isFinite(drivingDistance(past, self, stay.isAway, others)),
    );
  }

  /** Null unless the enemy has spent the last `ticks` within `reach` of where it then was. */
  private stayOf(id: number, trail: Sighting[], ticks: number, reach: number) {
    const start = trail.at(-1 - ticks);
    if (!start) return null;
    const isAway = (place: Point) => gap(place, start) > reach;
    if (trail.findLast((place) => place === start || isAway(place)) !== start) return null;
    const moments = [...this.pastStates.values()].flatMap((past) => {
      const self = past.enemies.find((enemy) => enemy.id === id);
      if (!self || past.tick < start.tick) return [];
      return [{ past, self, others: tanksOf(past).filter((tank) => tank !== self) }];
    });
    return { isAway, moments };
  }
}

function isSpinning(trail: Sighting[]) {
  const [before, now] = [trail.at(-2), trail[trail.length - 1]];
  if (!before || before.direction === now.direction) return false;
  const recent = trail.slice(-120);
  const here = recent.slice(recent.findLastIndex((place) => gap(place, now) >= HALF_CELL) + 1);
  const turns = here.filter((one, index) => index && one.direction !== here[index - 1].direction);
  return turns.length > 4;
}
