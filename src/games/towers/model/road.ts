/**
 * A level's road as a graph. A node has the number of its cell. A crossing has a second node, for
 * the road that runs up and down, whose number is higher by the count of cells.
 */

import { distance, type Point } from "../../../shared/geometry.ts";
import {
  BARRIERS,
  cellsHolding,
  centreOf,
  type Field,
  Ground,
  groundAt,
  groundOf,
  isRoad,
} from "./ground.ts";

export interface Road {
  /** Those from which an end can be reached. */
  entrances: number[];
  ends: number[];
  /** By node: the neighbours from which an end can be reached without coming back through it. */
  onward: number[][];
  /** By node: the fewest steps to an end, or -1 if none can be reached. */
  toGo: number[];
}

/** The road with the first barriers open, and with the second. Without barriers they are alike. */
export type Routes = [Road, Road];

export function cellOfNode({ width, height }: Field, node: number): number {
  return node % (width * height);
}

export function centreOfNode(field: Field, node: number): Point {
  return centreOf(field, cellOfNode(field, node));
}

/** Null unless each route leads from an entrance to an end, and each entrance is on some route. */
export function buildRoutes(field: Field): Routes | null {
  const hasBarriers = BARRIERS.some((barrier) => cellsHolding(field, barrier).length > 0);
  const first = buildRoad(field, Ground.secondBarrier);
  const routes: Routes = [first, hasBarriers ? buildRoad(field, Ground.firstBarrier) : first];
  const isUsed = (cell: number) => routes.some(({ entrances }) => entrances.includes(cell));
  const isWhole =
    routes.every(({ entrances }) => entrances.length > 0) &&
    cellsHolding(field, Ground.entrance).every(isUsed);
  return isWhole ? routes : null;
}

/** An enemy that leaves the road flies straight from its entrance to the furthest end. */
export function endOfFlight(field: Field, { ends }: Road, entrance: number): number {
  const lengthTo = (end: number) => distance(centreOf(field, entrance), centreOf(field, end));
  return ends.reduce((furthest, end) => (lengthTo(end) > lengthTo(furthest) ? end : furthest));
}

function buildRoad(field: Field, closedBarrier: string): Road {
  const ends = cellsHolding(field, Ground.end);
  const layers = cellsHolding(field, Ground.crossing).length > 0 ? 2 : 1;
  const neighbours = Array.from({ length: layers * field.width * field.height }, (_, node) =>
    roadBeside(field, node, closedBarrier),
  );
  const stepsAvoiding = (avoided: number) => {
    const steps = neighbours.map(() => -1);
    const queue = [...ends];
    for (const end of ends) steps[end] = 0;
    for (const node of queue) {
      for (const next of neighbours[node] ?? []) {
        if (next === avoided || steps[next] !== -1) continue;
        steps[next] = (steps[node] ?? 0) + 1;
        queue.push(next);
      }
    }
    return steps;
  };
  const toGo = stepsAvoiding(-1);
  const onward = neighbours.map((beside, node) => {
    if (toGo[node] === 0 || toGo[node] === -1) return [];
    const steps = stepsAvoiding(node);
    return beside.filter((next) => steps[next] !== -1);
  });
  const entrances = cellsHolding(field, Ground.entrance).filter((cell) => toGo[cell] !== -1);
  return { entrances, ends, onward, toGo };
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

function roadBeside(field: Field, node: number, closedBarrier: string): number[] {
  const cell = cellOfNode(field, node);
  const isCrossing = groundOf(field, cell) === Ground.crossing;
  return SIDES.flatMap(([across, down]) => {
    const isUpOrDown = down !== 0;
    if (isCrossing && isUpOrDown !== (node !== cell)) return [];
    const [x, y] = [(cell % field.width) + across, Math.floor(cell / field.width) + down];
    const ground = groundAt(field, x, y);
    if (!isRoad(ground) || ground === closedBarrier) return [];
    const layer = ground === Ground.crossing && isUpOrDown ? 1 : 0;
    return [(layer * field.height + y) * field.width + x];
  });
}
