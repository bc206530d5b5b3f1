/** A level's ground and its road graph. Cells are numbered row by row. */

import type { Point } from "../../../shared/geometry.ts";

export const Ground = { free: ".", road: "#", entrance: "S", end: "E", water: "~" } as const;

export interface Field {
  width: number;
  height: number;
  ground: readonly string[];
}

export interface Road {
  entrances: number[];
  /** By cell: the neighbours from which the end can be reached without coming back through it. */
  onward: number[][];
  /** By cell: the fewest steps to the end, or -1 if it is unreachable. */
  toGo: number[];
}

export function groundAt({ ground }: Field, column: number, row: number): string | undefined {
  return ground[row]?.[column];
}

export function isRoad(ground: string | undefined): boolean {
  return ground === Ground.road || ground === Ground.entrance || ground === Ground.end;
}

/** Why a tower cannot be built on the cell, or null if it can. */
export function refusalOfGround(field: Field, cell: number): "outside" | "road" | "water" | null {
  const ground = groundAt(field, cell % field.width, Math.floor(cell / field.width));
  if (ground === Ground.free) return null;
  return ground === undefined ? "outside" : ground === Ground.water ? "water" : "road";
}

/** In cells, from the top left corner of the map. */
export function centreOf({ width }: Field, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

export function cellsHolding({ ground }: Field, kind: string): number[] {
  return [...ground.join("")].flatMap((one, cell) => (one === kind ? [cell] : []));
}

/** Null unless there is one end, and an entrance, and the road leads from every entrance to it. */
export function buildRoadGraph(field: Field): Road | null {
  const cells = [...field.ground.join("")];
  const entrances = cellsHolding(field, Ground.entrance);
  const [end, ...otherEnds] = cellsHolding(field, Ground.end);
  if (end === undefined || otherEnds.length > 0 || entrances.length === 0) return null;

  const neighbours = cells.map((_, cell) => roadBeside(field, cell));
  const stepsAvoiding = (closed: number) => {
    const steps = cells.map((_, cell): number => (cell === end ? 0 : -1));
    const queue = [end];
    for (const cell of queue) {
      for (const next of neighbours[cell] ?? []) {
        if (next === closed || steps[next] !== -1) continue;
        steps[next] = (steps[cell] ?? 0) + 1;
        queue.push(next);
      }
    }
    return steps;
  };
  const toGo = stepsAvoiding(-1);
  if (entrances.some((cell) => toGo[cell] === -1)) return null;

  const onward = neighbours.map((beside, cell) => {
    if (cell === end || toGo[cell] === -1) return [];
    const steps = stepsAvoiding(cell);
    return beside.filter((next) => steps[next] !== -1);
  });
  return { entrances, onward, toGo };
}

function roadBeside(field: Field, cell: number): number[] {
  const [column, row] = [cell % field.width, Math.floor(cell / field.width)];
  const beside = [
    [column, row - 1],
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
  ] as const;
  return beside.flatMap(([x, y]) => (isRoad(groundAt(field, x, y)) ? [y * field.width + x] : []));
}
