/** A level's ground. Cells are numbered row by row. */

import type { Point } from "../../../shared/geometry.ts";

export const Ground = {
  free: ".",
  road: "#",
  entrance: "S",
  end: "E",
  water: "~",
  /** Two roads cross here, and nobody turns from one into the other. */
  crossing: "+",
  /** Free ground once it has been cleared, which costs money. */
  obstacle: "o",
  /** Road with a barrier, which is open on the first route or on the second. */
  firstBarrier: "A",
  secondBarrier: "B",
} as const;

/** By the route on which each is open. */
export const BARRIERS = [Ground.firstBarrier, Ground.secondBarrier] as const;

const ROADS: readonly unknown[] = [
  Ground.road,
  Ground.entrance,
  Ground.end,
  Ground.crossing,
  ...BARRIERS,
];

export interface Field {
  width: number;
  height: number;
  ground: readonly string[];
}

export function groundAt({ ground }: Field, column: number, row: number): string | undefined {
  return ground[row]?.[column];
}

export function groundOf(field: Field, cell: number): string | undefined {
  return groundAt(field, cell % field.width, Math.floor(cell / field.width));
}

export function isRoad(ground: string | undefined): boolean {
  return ROADS.includes(ground);
}

/** Why a tower cannot be built on the cell, or null if it can. */
export function refusalOfGround(
  field: Field,
  cell: number,
  cleared: readonly number[],
): "outside" | "road" | "water" | "obstacle" | null {
  const ground = groundOf(field, cell);
  if (ground === Ground.free) return null;
  if (ground === Ground.obstacle) return cleared.includes(cell) ? null : "obstacle";
  return ground === undefined ? "outside" : ground === Ground.water ? "water" : "road";
}

/** In cells, from the top left corner of the map. */
export function centreOf({ width }: Field, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

export function cellsHolding({ ground }: Field, kind: string): number[] {
  return [...ground.join("")].flatMap((one, cell) => (one === kind ? [cell] : []));
}
