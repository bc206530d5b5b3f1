/** The order in which to take a level's prizes, and how far a hero still has to go. */

import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { footOf, Tile } from "../../../../src/games/woods/model/terrain.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { chartFootholds, type Foothold } from "./footholds.ts";
import { Heap } from "./heap.ts";
import { heroOf } from "./trial.ts";

export interface Stop {
  cell: number;
  /** From each foothold that leads here, in pixels. */
  distances: Map<number, number>;
  /** The foothold from which it is best taken. */
  perch: number;
  /** From here, by way of the later stops, to the door. */
  onward: number;
}

/** Stands for a leg that seems impossible, so that orders with fewer of them are still better. */
const IMPOSSIBLE = 1e6;

/** Every tile of the `wanted` kinds, and then the door. */
export function planItinerary(start: WoodsState, wanted: number): Stop[] {
  const { terrain } = start;
  const footholds = [...chartFootholds(start).values()];
  const sources = new Map(footholds.map(({ cell }) => [cell, new Map<number, number>()]));
  for (const { cell, leaps } of footholds) {
    for (const [to, cost] of leaps) sources.get(to)?.set(cell, cost);
  }
  const holding = (tiles: number) =>
    [...terrain.cells.keys()].filter((cell) => (terrain.cells[cell] ?? 0) & tiles);
  const stopAt = (cells: number[]) => surveyStop(cells, footholds, sources);

  const door = stopAt(holding(Tile.door));
  const prizes = holding(wanted).map((cell) => stopAt([cell]));
  const leg = (from: Stop | undefined, to: Stop) =>
    Math.min(
      (from ? to.distances.get(from.perch) : distanceTo(to, start)) ?? IMPOSSIBLE,
      IMPOSSIBLE,
    );
  if (start.setup.map.chapter === Chapter.run) {
    prizes.sort((first, second) => footOf(terrain, first.cell).x - footOf(terrain, second.cell).x);
  } else {
    prizes.sort((first, second) => leg(second, door) - leg(first, door));
    shorten(prizes, door, leg);
  }
  const stops = [...prizes, door];
  stops.reduceRight((later, stop) => {
    stop.onward = later.onward + (later.distances.get(stop.perch) ?? 0);
    return stop;
  });
  return stops;
}

function surveyStop(
  cells: number[],
  footholds: Foothold[],
  sources: Map<number, Map<number, number>>,
): Stop {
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
  const [perch = -1] = distances.keys();
  return { cell: cells[0] ?? -1, distances, perch, onward: 0 };
}

/** Moves short stretches of the order elsewhere, either way round, while that shortens it. */
function shorten(order: Stop[], door: Stop, leg: (from: Stop | undefined, to: Stop) => number) {
  const lengthOf = (stops: Stop[], from: Stop | undefined, to: Stop) =>
    [...stops, to].reduce((sum, stop, index) => sum + leg(stops[index - 1] ?? from, stop), 0);
  const detour = (stretch: Stop[], rest: Stop[], at: number) =>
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

/** In pixels. Infinite where the chart shows no way. */
export function distanceTo({ distances }: Stop, state: WoodsState): number {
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

/** The index of the first stop that is still to be made. */
export function nextStop(stops: Stop[], { terrain }: WoodsState): number {
  return stops.findIndex(({ cell }) => terrain.cells[cell] !== Tile.air);
}
