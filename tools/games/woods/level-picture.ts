/**
 * Draws a whole level with the game's own art, wrapped into strips, with column numbers above each.
 * Spikes are shown sprung, false floors are tinted, and patrols are underlined.
 */

import { encode } from "fast-png";
import drawSprites from "../../../assets/games/woods/art/atlas/sprites.ts";
import { TILE, VIEW, type WoodsLevel } from "../../../src/games/woods/model/level.ts";
import { buildTerrain, footOf, Tile } from "../../../src/games/woods/model/terrain.ts";
import type { Sprite, WoodsAtlas } from "../../../src/games/woods/view/art.ts";
import { drawBackdrop } from "../../../src/games/woods/view/backdrop.ts";
import { type Context, fill, type Theme } from "../../../src/games/woods/view/context.ts";
import { isGreatTree } from "../../../src/games/woods/view/great-tree.ts";
import { drawStaticLevel } from "../../../src/games/woods/view/static-level.ts";
import { Atlas } from "../../../src/main/render/atlas.ts";
import type { TextureSource } from "../../../src/main/render/painter.ts";
import { packAtlas } from "../../art/atlas.ts";
import { paintInMemory } from "./paint-in-memory.ts";

const RULER = 18;

/** Where the hero's feet are on each tick. */
export type Trace = [x: number, y: number][];

function drawMarks(context: Context, level: WoodsLevel, trace: Trace): void {
  const { painter, atlas } = context;
  const terrain = buildTerrain(level);
  for (const [cell, tile] of terrain.cells.entries()) {
    const { x, y } = footOf(terrain, cell);
    if (tile === Tile.start) atlas.stand(painter, "p1-idle", 0, x, y);
    if (tile === Tile.spikes) atlas.stand(painter, "spikes", 3, x, y - TILE);
    if (tile === Tile.falseFloor) fill(context, "pink", [x - TILE / 2, y - TILE, TILE, TILE], 0.5);
  }
  for (const { x, y, stretch } of level.monsters) fill(context, "red", [x, y + 1, stretch, 2]);
  for (const board of level.boards.filter(({ kind }) => kind === "wrap")) {
    const { x, y, width, dx, dy } = board;
    const way = Math.abs(dy) > Math.abs(dx) ? (dy < 0 ? "up" : "down") : dx < 0 ? "left" : "right";
    atlas.draw(painter, `symbol-pad-${way}`, 0, x + width / 2, y - 8);
  }
  for (const [x, y] of trace) fill(context, "white", [x - 1, y - 2, 2, 2]);
}

function drawStrip(context: Context, level: WoodsLevel, left: number, trace: Trace): void {
  const { painter, atlas } = context;
  const { width } = painter;
  const height = level.height * TILE;
  const theme = level.chapter as Theme;
  painter.offset(0, RULER + height - VIEW.height);
  const hasTreetops = isGreatTree(buildTerrain(level));
  drawBackdrop(context, { theme, x: left, risen: 0, hasTreetops }, height - VIEW.height);
  painter.offset(-left, RULER);
  drawStaticLevel(context, level, "normal", left);
  drawMarks(context, level, trace);
  fill(context, "ink", [level.width * TILE, 0, width, height]);
  fill(context, "ink", [left, -RULER, width, RULER]);
  for (let column = 0; column < level.width; column += 10) {
    fill(context, "white", [column * TILE, -RULER, 1, RULER]);
    for (const [place, digit] of [...String(column)].entries()) {
      atlas.place(painter, `symbol-${digit}` as Sprite, 0, column * TILE + 1 + place * 10, -16);
    }
  }
}

/** Returns a PNG. `columns` is the most in one strip. */
export function drawLevel(level: WoodsLevel, trace: Trace, columns: number): Uint8Array {
  const { image, frames } = packAtlas(drawSprites());
  // The painter reads the pixels itself, so the atlas needs no texture.
  const atlas: WoodsAtlas = new Atlas({} as TextureSource, frames);
  const strips = Math.ceil(level.width / columns);
  const width = Math.ceil(level.width / strips) * TILE;
  const height = RULER + level.height * TILE;
  const data = new Uint8Array(3 * width * height * strips);
  for (let strip = 0; strip < strips; strip++) {
    const pixels = data.subarray(3 * width * height * strip, 3 * width * height * (strip + 1));
    const painter = paintInMemory(image, pixels, width);
    drawStrip({ painter, atlas, time: 0, isMotionReduced: true }, level, strip * width, trace);
  }
  return encode({ width, height: height * strips, channels: 3, data });
}
