import type { EventTimes } from "../../../main/views/event-times.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { AnyTerrain } from "../../../shared/snapshot.ts";
import { Chapter, STARS_PER_LEVEL, TILE } from "../model/level.ts";
import type { WoodsHud } from "../model/snapshot.ts";
import { footOf, Tile } from "../model/terrain.ts";
import { type Context, drawGlow } from "./context.ts";

export interface AnimatedTiles {
  terrain: AnyTerrain;
  chapter: number;
  hud: Pick<WoodsHud, "stars" | "checkpoint" | "doorIsOpen">;
  moments: EventTimes;
}

const ANIMATED_TILES = Tile.star | Tile.firefly | Tile.mushroom | Tile.checkpoint | Tile.door;
/** Columns beyond the screen from which a glow still reaches it. */
const REACH = 3;
const GHOST_OPACITY = 0.5;
const BOUNCE_SECONDS = 0.3;
/** The top left corner of each star's socket, from the door's foot. */
const SOCKETS = [
  [-9, -31],
  [-3, -33],
  [4, -31],
] as const;

/** Draws those between `left`, in pixels, and the right of the screen. */
export function drawAnimatedTiles(
  context: Context,
  tiles: AnimatedTiles,
  left: number,
  [top, bottom]: readonly [number, number],
): void {
  const { terrain } = tiles;
  const firstRow = Math.max(Math.floor(top / TILE) - REACH, 0);
  const lastRow = Math.min(bottom / TILE + REACH, terrain.rows);
  const first = Math.max(Math.floor(left / TILE) - REACH, 0);
  const last = Math.min((left + context.painter.width) / TILE + REACH, terrain.columns);
  for (let column = first; column < last; column++) {
    for (let row = firstRow; row < lastRow; row++) {
      const cell = row * terrain.columns + column;
      if ((terrain.cells[cell] ?? 0) & ANIMATED_TILES) drawAnimatedTile(context, tiles, cell);
    }
  }
}

/** The positions of fireflies taken in earlier attempts, drawn faintly to mark the safe path. */
export function findGhosts(untouched: AnyTerrain, taken: readonly number[]): Point[] {
  const fireflies = taken.filter((cell) => untouched.cells[cell] === Tile.firefly);
  return fireflies.map((cell) => footOf(untouched, cell));
}

export function drawGhosts(
  { painter, atlas }: Context,
  ghosts: readonly Point[],
  left: number,
): void {
  for (const { x, y } of ghosts) {
    if (x < left - TILE || x > left + painter.width + TILE) continue;
    atlas.draw(painter, "firefly-ghost", 0, x, y - TILE / 2, GHOST_OPACITY);
  }
}

function drawAnimatedTile(context: Context, tiles: AnimatedTiles, cell: number): void {
  const { painter, atlas, time } = context;
  const { terrain, hud, moments } = tiles;
  const { x, y } = footOf(terrain, cell);
  const tile = terrain.cells[cell];
  if (tile === Tile.door) {
    drawDoor(context, tiles, { x, y });
  } else if (tile === Tile.checkpoint) {
    const isLit = hud.checkpoint === cell;
    if (isLit) drawGlow(context, "large", x + 3, y - 19, 0.07 + 0.01 * Math.sin(time * 5));
    atlas.stand(painter, isLit ? "lantern-on" : "lantern-off", time * 8, x, y + 1);
  } else if (tile === Tile.mushroom) {
    const age = moments.since("bounce", time, cell) / BOUNCE_SECONDS;
    atlas.stand(painter, "mushroom", age < 1 ? 1 + age * 3 : 0, x, y);
  } else {
    const isStar = tile === Tile.star;
    const height = y - TILE / 2 + 1.5 * Math.sin(time * 3 + x / 20);
    drawGlow(context, "small", x, height, isStar ? 0.22 : 0.1);
    atlas.draw(painter, isStar ? "star" : "firefly", time * 9 + x / TILE, x, height);
  }
}

function drawDoor(
  context: Context,
  { hud, chapter, moments }: AnimatedTiles,
  { x, y }: Point,
): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const isRattling = moments.since("door-shut", time) < 0.35 && !isMotionReduced;
  const middle = x + (isRattling ? Math.sin(time * 60) : 0);
  if (hud.doorIsOpen) drawGlow(context, "large", x, y - 14, 0.08);
  atlas.stand(painter, hud.doorIsOpen ? "door-open" : "door-shut", time * 6, middle, y + 1);
  const lit = chapter === Chapter.stars ? hud.stars : STARS_PER_LEVEL;
  for (const [right, down] of SOCKETS.slice(0, lit)) {
    atlas.place(painter, "socket-lit", 0, middle + right, y + 1 + down);
  }
}
