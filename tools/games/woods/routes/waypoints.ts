/** Orders a level's pickups into waypoints, and estimates the distance left. */

import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { footOf, Tile } from "../../../../src/games/woods/model/terrain.ts";
import { heroOf } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { buildFootholdGraph, type Foothold } from "./footholds.ts";
import { Heap } from "./heap.ts";

export interface Waypoint {
  cell: number;
  /** From each foothold that leads here, in pixels. */
  distances: Map<number, number>;
  /** The foothold from which it is best taken. */
  foothold: number;
  /** From here, by way of the later waypoints, to the door. */
  onward: number;
}

/** A finite cost for an unreachable leg, so that orders with fewer such legs compare as better. */
const IMPOSSIBLE = 1e6;

/** Every tile of the `wanted` kinds, and then the door. */
export function planWaypoints(start: WoodsState, wanted: number): Waypoint[] {
  const { terrain } = start;
  const footholds = [...buildFootholdGraph(start).values()];
  const sources = new Map(footholds.map(({ cell }) => [cell, new Map<number, number>()]));
  for (const { cell, leaps } of footholds) {
    for (const [to, cost] of leaps) sources.get(to)?.set(cell, cost);
  }
  const holding = (tiles: number) =>
    [...terrain.cells.keys()].filter((cell) => (terrain.cells[cell] ?? 0) & tiles);
  const stopAt = (cells: number[]) => buildWaypoint(cells, footholds, sources);

  const door = stopAt(holding(Tile.door));
  const prizes = holding(wanted).map((cell) => stopAt([cell]));
  const leg = (from: Waypoint | undefined, to: Waypoint) =>
    Math.min(
      (from ? to.distances.get(from.foothold) : distanceTo(to, start)) ?? IMPOSSIBLE,
      IMPOSSIBLE,
    );
  if (start.setup.map.chapter === Chapter.run) {
    prizes.sort((first, second) => footOf(terrain, first.cell).x - footOf(terrain, second.cell).x);
  } else {
    prizes.sort((first, second) => leg(second, door) - leg(first, door));
    shorten(prizes, door, leg);
  }
  const waypoints = [...prizes, door];
  waypoints.reduceRight((later, waypoint) => {
    waypoint.onward = later.onward + (later.distances.get(waypoint.foothold) ?? 0);
    return waypoint;
  });
  return waypoints;
}

function buildWaypoint(
  cells: number[],
  footholds: Foothold[],
  sources: Map<number, Map<number, number>>,
): Waypoint {
  const open = new Heap<number>();
  for (const { cell, touches } of footholds) {
    for (const goal of cells) {
      const cost = touches.get(goal);
      if (cost !== undefined) open.push(cell, cost);
    }
  }
  const distances = new Map<number, number>();
  for (;;) {
    const [distance, cell] = [open.lowestRank, open.pop()];
    if (cell === undefined) break;
    if (distances.has(cell)) continue;
    distances.set(cell, distance);
    for (const [source, cost] of sources.get(cell) ?? []) {
      if (!distances.has(source)) open.push(source, distance + cost);
    }
  }
  const [foothold = -1] = distances.keys();
  return { cell: cells[0] ?? -1, distances, foothold, onward: 0 };
}

/** Or-opt: moves short runs of waypoints, optionally reversed, while that shortens the tour. */
function shorten(
  order: Waypoint[],
  door: Waypoint,
  leg: (from: Waypoint | undefined, to: Waypoint) => number,
) {
  const lengthOf = (waypoints: Waypoint[], from: Waypoint | undefined, to: Waypoint) =>
    [...waypoints, to].reduce(
      (sum, waypoint, index) => sum + leg(waypoints[index - 1] ?? from, waypoint),
      0,
    );
  const detour = (stretch: Waypoint[], rest: Waypoint[], at: number) =>
    lengthOf(stretch, rest[at - 1], rest[at] ?? door) - leg(rest[at - 1], rest[at] ?? door);
  const improve = (first: number, count: number) => {
    const [stretch, rest] = [order.slice(first, first + count), order.toSpliced(first, count)];
    const present = detour(stretch, rest, first);
    for (const moved of [stretch, stretch.toReversed()]) {
      for (let at = 0; at <= rest.length; at++) {
        if (detour(moved, rest, at) > present - 1) continue;
        order.splice(0, order.length, ...rest.toSpliced(at, 0, ...moved));
        return true;
      }
    }
    return false;
  };
  for (let isShorter = true; isShorter; ) {
    isShorter = false;
    for (let count = 1; count <= 6; count++) {
      for (const first of order.keys()) isShorter = improve(first, count) || isShorter;
    }
  }
}

/** In pixels. Infinite if the graph has no path. */
export function distanceTo({ distances }: Waypoint, state: WoodsState): number {
  const { x, y, board } = heroOf(state);
  const row = Math.round(y / TILE) - 1;
  let best = Number.POSITIVE_INFINITY;
  for (let column = Math.floor(x / TILE) - 1; column <= x / TILE + 1; column++) {
    for (const level of board === null ? [row] : [row - 1, row, row + 1]) {
      const distance = distances.get(level * state.terrain.columns + column);
      if (distance === undefined) continue;
      const away = Math.abs((column + 0.5) * TILE - x) + Math.abs((level + 1) * TILE - y);
      best = Math.min(best, distance + away);
    }
  }
  return best;
}

/** The index of the first waypoint not yet reached. */
export function nextWaypoint(waypoints: Waypoint[], { terrain }: WoodsState): number {
  return waypoints.findIndex(({ cell }) => terrain.cells[cell] !== Tile.air);
}
