/**
 * Draws a whole level of Out of the Woods with the game's own art, wrapped into strips, with column
 * numbers above each. Spikes are shown sprung, false floors are tinted, and patrols are underlined.
 *
 *   npx tsx tools/draw-level.ts LEVEL OUT.png [--trace FILE] [--columns N]
 *
 * LEVEL is a number, or the path of a map. --trace draws a route written by find-route.ts. The art
 * is read from generated/, so `npm run assets` comes first.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { InvalidArgumentError, program } from "commander";
import { encode } from "fast-png";
import * as v from "valibot";
import drawSprites from "../assets/art/atlases/woods/sprites.ts";
import { Atlas } from "../src/main/render/atlas.ts";
import type { Picture } from "../src/main/render/painter.ts";
import type { Sprite, WoodsAtlas } from "../src/main/views/woods/art.ts";
import { drawBackdrop } from "../src/main/views/woods/backdrop.ts";
import { type Brush, fill, type Look } from "../src/main/views/woods/brush.ts";
import { isGreatTree } from "../src/main/views/woods/great-tree.ts";
import { drawStillLife } from "../src/main/views/woods/still-life.ts";
import { TILE, VIEW, type WoodsLevel } from "../src/shared/games/woods/level.ts";
import { readWoodsMap } from "../src/shared/games/woods/map/read-map.ts";
import { buildTerrain, footOf, Tile } from "../src/shared/games/woods/terrain.ts";
import { describeWoodsMapProblem } from "../src/shared/text/en/woods-map-problems.ts";
import { packAtlas } from "./art/atlas.ts";
import { paintInMemory } from "./paint-in-memory.ts";

const RULER = 18;
const traceSchema = v.array(v.tuple([v.number(), v.number()]));
type Trace = v.InferOutput<typeof traceSchema>;

function read(path: string | URL): Buffer {
  try {
    return readFileSync(path);
  } catch {
    return program.error(`cannot read ${path instanceof URL ? path.pathname : path}`);
  }
}

const inProject = (path: string) => new URL(`../${path}`, import.meta.url);

function readLevel(level: string): WoodsLevel {
  const numbered = inProject(`assets/maps/woods/${level.padStart(2, "0")}.tmx`);
  const map = readWoodsMap(String(read(/^\d+$/.test(level) ? numbered : level)));
  return map.ok ? map.value : program.error(map.problems.map(describeWoodsMapProblem).join("\n"));
}

function readTrace(path: string): Trace {
  try {
    return v.parse(traceSchema, JSON.parse(String(read(path))));
  } catch {
    return program.error(`${path} is not a list of [x, y]`);
  }
}

function drawMarks(brush: Brush, level: WoodsLevel, trace: Trace): void {
  const { painter, atlas } = brush;
  const terrain = buildTerrain(level);
  for (const [cell, tile] of terrain.cells.entries()) {
    const { x, y } = footOf(terrain, cell);
    if (tile === Tile.start) atlas.stand(painter, "p1-idle", 0, x, y);
    if (tile === Tile.spikes) atlas.stand(painter, "spikes", 3, x, y - TILE);
    if (tile === Tile.falseFloor) fill(brush, "pink", [x - TILE / 2, y - TILE, TILE, TILE], 0.5);
  }
  for (const { x, y, stretch } of level.monsters) fill(brush, "red", [x, y + 1, stretch, 2]);
  for (const board of level.boards.filter(({ kind }) => kind === "wrap")) {
    const { x, y, width, dx, dy } = board;
    const way = Math.abs(dy) > Math.abs(dx) ? (dy < 0 ? "up" : "down") : dx < 0 ? "left" : "right";
    atlas.draw(painter, `symbol-pad-${way}`, 0, x + width / 2, y - 8);
  }
  for (const [x, y] of trace) fill(brush, "white", [x - 1, y - 2, 2, 2]);
}

function drawStrip(brush: Brush, level: WoodsLevel, left: number, trace: Trace): void {
  const { painter, atlas } = brush;
  const { width } = painter;
  const height = level.height * TILE;
  const look = level.chapter as Look;
  painter.offset(0, RULER + height - VIEW.height);
  const hasTreetops = isGreatTree(buildTerrain(level));
  drawBackdrop(brush, { look, x: left, risen: 0, hasTreetops }, height - VIEW.height);
  painter.offset(-left, RULER);
  drawStillLife(brush, level, "normal", left);
  drawMarks(brush, level, trace);
  fill(brush, "ink", [level.width * TILE, 0, width, height]);
  fill(brush, "ink", [left, -RULER, width, RULER]);
  for (let column = 0; column < level.width; column += 10) {
    fill(brush, "white", [column * TILE, -RULER, 1, RULER]);
    for (const [place, digit] of [...String(column)].entries()) {
      atlas.place(painter, `symbol-${digit}` as Sprite, 0, column * TILE + 1 + place * 10, -16);
    }
  }
}

function drawLevel(name: string, file: string, options: { trace?: string; columns: number }): void {
  const level = readLevel(name);
  const trace = options.trace ? readTrace(options.trace) : [];
  const { image, frames } = packAtlas(drawSprites());
  // The painter holds the pixels, so the atlas needs no picture of its own.
  const atlas: WoodsAtlas = new Atlas({} as Picture, frames);
  const strips = Math.ceil(level.width / options.columns);
  const width = Math.ceil(level.width / strips) * TILE;
  const height = RULER + level.height * TILE;
  const data = new Uint8Array(3 * width * height * strips);
  for (let strip = 0; strip < strips; strip++) {
    const pixels = data.subarray(3 * width * height * strip, 3 * width * height * (strip + 1));
    const brush = { painter: paintInMemory(image, pixels, width), atlas, time: 0, isCalm: true };
    drawStrip(brush, level, strip * width, trace);
  }
  writeFileSync(file, encode({ width, height: height * strips, channels: 3, data }));
}

function parseColumns(text: string): number {
  if (!/^[1-9]\d{1,3}$/.test(text)) throw new InvalidArgumentError("Give a number, 10 to 9999.");
  return Number(text);
}

program
  .name("draw-level")
  .argument("<level>", "a level's number, or the path of a map")
  .argument("<file>", "the PNG to write")
  .option("--trace <file>", "a route to draw, as written by find-route.ts")
  .option("--columns <count>", "the most columns in a strip", parseColumns, 100)
  .action(drawLevel)
  .parse();
