/**
 * Dijkstra and A* over the lane crossings, which are indexed row by row. The arrays are reused and
 * each search has a node limit, so a large map costs no more than a small one.
 */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import {
  DIRECTIONS,
  type Direction,
  HALF_CELL,
  isVertical,
  STEP_X,
  STEP_Y,
  turned,
} from "../../model/geometry.ts";
import { quarterAt } from "../../model/terrain.ts";
import { NEVER } from "./course.ts";
import { PriorityQueue } from "./priority-queue.ts";

export function crossingAt({ columns }: Terrain, { x, y }: Point): number {
  return Math.round(y / HALF_CELL) * (columns + 1) + Math.round(x / HALF_CELL);
}

export function placeOf({ columns }: Terrain, crossing: number): Point {
  return {
    x: (crossing % (columns + 1)) * HALF_CELL,
    y: Math.floor(crossing / (columns + 1)) * HALF_CELL,
  };
}

export function neighbour({ columns }: Terrain, crossing: number, direction: Direction): number {
  return crossing + STEP_X[direction] + STEP_Y[direction] * (columns + 1);
}

/** The flags of the two quarters that a tank or a bullet enters on its way to the next crossing. */
export function tilesBeyond(terrain: Terrain, crossing: number, direction: Direction): number {
  const column = crossing % (terrain.columns + 1);
  const row = (crossing - column) / (terrain.columns + 1);
  const step = STEP_X[direction] + STEP_Y[direction] > 0 ? 1 : -2;
  return !isVertical(direction)
    ? quarterAt(terrain, column + step, row - 1) | quarterAt(terrain, column + step, row)
    : quarterAt(terrain, column - 1, row + step) | quarterAt(terrain, column, row + step);
}

export interface Start {
  crossing: number;
  cost: number;
  direction: Direction;
}

/** The cost of one step, or NEVER. `arrivedBy` is the direction of the step before. */
export type StepCost = (from: number, direction: Direction, arrivedBy: Direction) => number;

export class Search {
  /** The crossings that the last search settled, cheapest first. */
  reached: number[] = [];
  private touched: number[] = [];
  private readonly costs: Float64Array;
  private readonly arrivals: Uint8Array;
  private readonly settled: Uint8Array;

  constructor(private readonly terrain: Terrain) {
    const size = (terrain.columns + 1) * (terrain.rows + 1);
    this.costs = new Float64Array(size).fill(NEVER);
    this.arrivals = new Uint8Array(size);
    this.settled = new Uint8Array(size);
  }

  /** With the heuristic `remaining` it is A*, and stops where that returns 0. */
  run(
    starts: Start[],
    stepCost: StepCost,
    most: number,
    remaining?: (crossing: number) => number,
  ): void {
    const { costs, arrivals, settled, terrain } = this;
    for (const crossing of this.touched) {
      costs[crossing] = NEVER;
      settled[crossing] = 0;
    }
    this.touched = [];
    this.reached = [];
    const queue = new PriorityQueue();
    const offer = (crossing: number, cost: number, direction: Direction) => {
      if (cost >= this.costTo(crossing)) return;
      costs[crossing] = cost;
      arrivals[crossing] = direction;
      this.touched.push(crossing);
      queue.add(crossing, cost + (remaining?.(crossing) ?? 0));
    };
    for (const { crossing, cost, direction } of starts) offer(crossing, cost, direction);
    while (queue.size > 0 && this.reached.length < most) {
      const from = queue.take();
      if (settled[from]) continue;
      settled[from] = 1;
      this.reached.push(from);
      if (remaining?.(from) === 0) return;
      for (const direction of DIRECTIONS) {
        const to = neighbour(terrain, from, direction);
        if (settled[to] !== 0) continue;
        offer(to, this.costTo(from) + stepCost(from, direction, this.arrivalAt(from)), direction);
      }
    }
  }

  costTo(crossing: number): number {
    return this.costs[crossing] ?? NEVER;
  }

  arrivalAt(crossing: number): Direction {
    return (this.arrivals[crossing] ?? 0) as Direction;
  }

  /** The crossings from a search's only start to `goal`, both included. */
  routeTo(goal: number): number[] {
    const route = [goal];
    for (let at = goal; at !== this.reached[0]; route.push(at)) {
      at = neighbour(this.terrain, at, turned(this.arrivalAt(at), 2));
    }
    return route.reverse();
  }
}
