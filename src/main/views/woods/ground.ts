/**
 * The still terrain, baked in square chunks as they come into view. A level may be 24,000 px wide,
 * so a few layers, just enough to cover the screen, are used again and again.
 */

import { TILE, VIEW } from "../../../shared/games/woods/level.ts";
import type { Point } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import { createLayer, type Layer } from "../../render/painter.ts";
import { canvasPainter } from "../canvas-painter.ts";
import type { Brush } from "./brush.ts";
import { marginsOf } from "./margins.ts";
import { drawTiles, type Land, STILL } from "./tiles.ts";

const CHUNK_TILES = 8;
const CHUNK = CHUNK_TILES * TILE;
const ACROSS = Math.ceil(VIEW.widest / CHUNK) + 1;
const DOWN = Math.ceil(VIEW.tallest / CHUNK) + 1;

interface Chunk {
  layer: Layer;
  /** Which part of the level it holds, or null if it must be baked again. */
  holds: string | null;
  hasTiles: boolean;
}

export class Ground {
  private readonly chunks: Chunk[] = [];

  constructor(private land: Land) {}

  get terrain(): Terrain {
    return this.land.terrain;
  }

  accept(terrain: Terrain): void {
    const before = this.terrain.cells;
    this.land = { ...this.land, terrain };
    if (terrain.cells.every((tile, cell) => ((tile ^ (before[cell] ?? 0)) & STILL) === 0)) return;
    for (const chunk of Object.values(this.chunks)) chunk.holds = null;
  }

  /** `corner` is the top left of the least view. */
  draw(brush: Brush, corner: Point): void {
    const { painter } = brush;
    const { above, below } = marginsOf(painter);
    const [right, bottom] = [corner.x + painter.width, corner.y + VIEW.height + below];
    for (let row = Math.floor((corner.y - above) / CHUNK); row * CHUNK < bottom; row++) {
      for (let column = Math.floor(corner.x / CHUNK); column * CHUNK < right; column++) {
        const { layer, hasTiles } = this.baked(brush, column, row);
        if (hasTiles) painter.draw(layer, layer.whole, column * CHUNK, row * CHUNK);
      }
    }
  }

  private baked(brush: Brush, column: number, row: number): Chunk {
    const slot = wrap(row, DOWN) * ACROSS + wrap(column, ACROSS);
    this.chunks[slot] ??= { layer: createLayer(CHUNK, CHUNK), holds: null, hasTiles: false };
    const chunk = this.chunks[slot];
    const part = `${column},${row}`;
    if (chunk.holds === part) return chunk;

    const painter = canvasPainter(chunk.layer);
    const area = [column * CHUNK_TILES, row * CHUNK_TILES, CHUNK_TILES, CHUNK_TILES] as const;
    chunk.layer.context.clearRect(0, 0, CHUNK, CHUNK);
    painter.offset(-column * CHUNK, -row * CHUNK);
    chunk.hasTiles = drawTiles({ ...brush, painter }, this.land, area);
    chunk.holds = part;
    chunk.layer.revision++;
    return chunk;
  }
}
