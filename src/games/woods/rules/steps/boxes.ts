/** Axis-aligned boxes and tile overlap tests. Right and bottom edges are exclusive. */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { TILE } from "../../model/level.ts";
import { tileAt } from "../../model/terrain.ts";
import type { Hero } from "../state.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const HERO = { halfWidth: 5, height: 20, slidingHeight: 10 } as const;

export function standingAt({ x, y }: Point, halfWidth: number, height: number): Box {
  return { left: x - halfWidth, top: y - height, right: x + halfWidth, bottom: y };
}

export function centredAt({ x, y }: Point, halfWidth: number, halfHeight: number): Box {
  return standingAt({ x, y: y + halfHeight }, halfWidth, 2 * halfHeight);
}

export function heightOf(hero: Hero): number {
  return hero.slid > 0 ? HERO.slidingHeight : HERO.height;
}

/** The collision box, offset by (dx, dy). */
export function bodyOf(hero: Hero, dx = 0, dy = 0): Box {
  return standingAt({ x: hero.x + dx, y: hero.y + dy }, HERO.halfWidth, heightOf(hero));
}

/** Smaller than the sprite, to forgive near misses. */
export function hurtBoxOf(hero: Hero): Box {
  return standingAt({ x: hero.x, y: hero.y - 2 }, HERO.halfWidth - 2, heightOf(hero) - 4);
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function touches(terrain: Terrain, box: Box, tiles: number): boolean {
  for (let row = Math.floor(box.top / TILE); row * TILE < box.bottom; row++) {
    for (let column = Math.floor(box.left / TILE); column * TILE < box.right; column++) {
      if (tileAt(terrain, column, row) & tiles) return true;
    }
  }
  return false;
}

/** The cells under the box that hold one of `tiles`. */
export function cellsUnder(terrain: Terrain, box: Box, tiles: number): number[] {
  const cells: number[] = [];
  const left = Math.max(box.left, 0);
  const right = Math.min(box.right, terrain.columns * TILE);
  for (let row = Math.floor(box.top / TILE); row * TILE < box.bottom; row++) {
    for (let column = Math.floor(left / TILE); column * TILE < right; column++) {
      if (tileAt(terrain, column, row) & tiles) cells.push(row * terrain.columns + column);
    }
  }
  return cells;
}
