/**
 * Autotiling for static terrain. A trap is drawn as earth, with a tell on top unless the difficulty
 * is hard. It uses no DOM, so tools can call it.
 */

import { clamp } from "../../../shared/numbers.ts";
import type { Difficulty } from "../../../shared/round.ts";
import type { AnyTerrain } from "../../../shared/snapshot.ts";
import { TILE } from "../model/level.ts";
import { EARTHEN, SOLID, Tile } from "../model/terrain.ts";
import type { Sprite } from "./art.ts";
import type { Context, Theme } from "./context.ts";
import { isGreatTree } from "./great-tree.ts";
import { hashNoise } from "./hash-noise.ts";
import { Open, VARIANTS } from "./tile-shapes.ts";

export interface Tilemap {
  terrain: AnyTerrain;
  theme: Theme;
  difficulty: Difficulty;
}

/** A frame, and its top left corner in pixels from that of its tile. */
type Piece = readonly [sprite: Sprite, frame: number, right: number, down: number];

/** One tile, with a neighbour test and per-tile noise in [0, 1). */
interface TileSite extends Tilemap {
  column: number;
  row: number;
  has(tiles: number, right?: number, down?: number): boolean;
  noise(purpose: number): number;
}

const THORNS = Tile.thorns | Tile.hangingThorns;
/** The tile kinds that affect static terrain. A change to any has its pieces chosen again. */
export const STATIC_TILES = SOLID | THORNS | Tile.branch | Tile.door | Tile.checkpoint;

/** Two draw passes: the tile itself, then decorations that may overlap its neighbours. */
export function piecesAt(tilemap: Tilemap, column: number, row: number): [Piece[], Piece[]] {
  const { cells, columns, rows } = tilemap.terrain;
  const has: TileSite["has"] = (tiles, right = 0, down = 0) => {
    const cell = clamp(row + down, 0, rows - 1) * columns + clamp(column + right, 0, columns - 1);
    return ((cells[cell] ?? 0) & tiles) !== 0;
  };
  if (!has(STATIC_TILES)) return [[], []];
  const noise = (purpose: number) => hashNoise(column, row * 8 + purpose);
  const site = { ...tilemap, column, row, has, noise };
  if (has(EARTHEN)) return [earth(site), [...growth(site), ...tells(site)]];
  if (has(Tile.block)) return isStump(site) ? stump(site) : masonry(site);
  if (has(Tile.branch)) return [[], [[`bough-${tilemap.theme}`, boughFrame(site), 0, -2]]];
  if (has(Tile.bramble)) return [[["bramble", column + row, 0, 0]], []];
  if (has(Tile.thorns)) return [[], [["thorns", column, 0, 0]]];
  if (!has(Tile.hangingThorns)) return [[], []];
  const stalks: Piece[] = has(SOLID, 0, -1) ? [] : [[`stalks-${tilemap.theme}`, 0, 0, -11]];
  return [stalks, [["thorns-hanging", column, 0, 0]]];
}

/** Draws the tiles of a rectangle, and what reaches into it from outside. Sizes are in tiles. */
export function drawTiles(
  { painter, atlas }: Context,
  tilemap: Tilemap,
  [left, top, width, height]: readonly [number, number, number, number],
): void {
  const sites = [];
  for (let row = top - 1; row <= top + height; row++) {
    for (let column = left - 1; column <= left + width; column++) {
      const passes = piecesAt(tilemap, column, row);
      if (passes[0].length + passes[1].length > 0) sites.push({ column, row, passes });
    }
  }
  for (const pass of [0, 1] as const) {
    for (const { column, row, passes } of sites) {
      for (const [sprite, frame, right, down] of passes[pass]) {
        atlas.place(painter, sprite, frame, column * TILE + right, row * TILE + down);
      }
    }
  }
}

function openEnds({ has }: TileSite): number {
  return (has(EARTHEN, -1) ? 0 : Open.left) | (has(EARTHEN, 1) ? 0 : Open.right);
}

function frameFor(open: number, { column, row }: TileSite): number {
  return open * VARIANTS + ((column + row + VARIANTS) % VARIANTS);
}

function earth(site: TileSite): Piece[] {
  const { has, theme, noise } = site;
  const ends = openEnds(site);
  const open =
    ends | (has(EARTHEN, 0, -1) ? 0 : Open.above) | (has(EARTHEN, 0, 1) ? 0 : Open.below);
  if (isGreatTree(site.terrain)) {
    const knots: Piece[] = !open && noise(0) < 0.12 ? [["knot", 0, 0, 2]] : [];
    return [["bark", frameFor(open, site), 0, 0], ...knots];
  }
  const pieces: Piece[] = [[`earth-${theme}`, frameFor(open, site), 0, 0]];
  if (open & Open.above) return pieces;
  if (!has(EARTHEN, 0, -2)) pieces.push([`subsoil-${theme}`, frameFor(ends, site), 0, 0]);
  else if (!open && noise(0) < 0.3) pieces.push([`buried-${theme}`, noise(1) ** 1.5 * 6.3, 0, 2]);
  return pieces;
}

function growth(site: TileSite): Piece[] {
  const { has, theme, noise } = site;
  const pieces: Piece[] = [];
  if (!has(STATIC_TILES, 0, 1) && noise(2) < 0.6)
    pieces.push([`roots-${theme}`, noise(3) * 3, 0, TILE - 1]);
  if (has(EARTHEN | Tile.block, 0, -1)) return pieces;
  if (!has(STATIC_TILES, 0, -1) && noise(4) < 0.42)
    pieces.push([`plant-${theme}`, noise(5) * 8, 0, -11]);
  return [...pieces, [`turf-${theme}`, frameFor(openEnds(site), site), -2, -4]];
}

function tells({ has, theme, column, difficulty }: TileSite): Piece[] {
  if (difficulty === "hard" || has(Tile.earth) || has(SOLID, 0, -1)) return [];
  const tell: Piece = [`tell-${has(Tile.spikes) ? "spikes" : "floor"}-${theme}`, column, 0, 0];
  return difficulty === "easy" ? [tell, ["trap-mark", 0, 3, -11]] : [tell];
}

/** A lone pillar of blocks that stands on earth. */
function isStump({ has, terrain, row }: TileSite): boolean {
  const end = (step: number) => {
    let down = 0;
    while (has(Tile.block, 0, down) && row + down >= 0 && row + down < terrain.rows) {
      if (has(Tile.block, -1, down) || has(Tile.block, 1, down)) return null;
      down += step;
    }
    return down;
  };
  const foot = end(1);
  return foot !== null && end(-1) !== null && has(EARTHEN, 0, foot);
}

function stump({ has, theme }: TileSite): [Piece[], Piece[]] {
  const roots: Piece[] = has(EARTHEN, 0, 1) ? [[`stump-roots-${theme}`, 0, -2, 12]] : [];
  return [[[`stump-${theme}`, has(Tile.block, 0, -1) ? 1 : 0, 0, 0]], roots];
}

/** Blocks pair up into slabs, in courses that are staggered like a wall's. */
function masonry({ has, theme, noise, column, row }: TileSite): [Piece[], Piece[]] {
  const isFirst = (column + row) % 2 === 0;
  const isPaired = has(Tile.block, isFirst ? 1 : -1);
  const stone: Piece = [`${isPaired ? "slab" : "block"}-${theme}`, noise(0) * 4, 0, 0];
  const isBare = has(EARTHEN | Tile.block, 0, -1);
  return [
    isPaired && !isFirst ? [] : [stone],
    isBare ? [] : [[`moss-${theme}`, noise(1) * 4, 0, -1]],
  ];
}

function boughFrame({ has, column }: TileSite): number {
  const [left, right] = [-1, 1].map((side) => has(Tile.branch | EARTHEN | Tile.block, side));
  if (left && right) return 2 + (column & 1);
  return left ? 4 : right ? 1 : 0;
}
