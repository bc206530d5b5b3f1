/**
 * Static terrain, pre-rendered in chunks as they come into view. A level may be 24,000 px wide, so
 * chunks reuse the slots of one layer that is a little larger than the screen.
 */

import { createLayer, type Region, repaintRegion } from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import { TILE, VIEW } from "../model/level.ts";
import type { Context } from "./context.ts";
import { marginsOf } from "./margins.ts";
import { drawTiles, STATIC_TILES, type Tilemap } from "./tiles.ts";

const CHUNK_TILES = 4;
const CHUNK = CHUNK_TILES * TILE;
/** Chunks within this many pixels of the screen are baked one per frame, to spread the cost. */
const AHEAD = 24;
const ACROSS = Math.ceil((VIEW.widest + 2 * AHEAD) / CHUNK) + 1;
const DOWN = Math.ceil((VIEW.tallest + 2 * AHEAD) / CHUNK) + 1;

interface Chunk {
  column: number;
  row: number;
  region: Region;
  hasTiles: boolean;
}

export class Ground {
  private readonly layer = createLayer(ACROSS * CHUNK, DOWN * CHUNK);
  /** By slot. */
  private readonly chunks = new Map<number, Chunk>();

  constructor(private tilemap: Tilemap) {}

  get terrain(): Terrain {
    return this.tilemap.terrain;
  }

  accept(terrain: Terrain): void {
    const before = this.terrain.cells;
    this.tilemap = { ...this.tilemap, terrain };
    if (terrain.cells.every((tile, cell) => ((tile ^ (before[cell] ?? 0)) & STATIC_TILES) === 0))
      return;
    this.chunks.clear();
  }

  /** `corner` is the top left of the minimum viewport. */
  draw(context: Context, corner: Point): void {
    const { painter } = context;
    const { above, below } = marginsOf(painter);
    const rows = chunksOver(corner.y - above, corner.y + VIEW.height + below);
    const columns = chunksOver(corner.x, corner.x + painter.width);
    let hasBaked = false;
    for (let row = rows.firstNear; row <= rows.lastNear; row++) {
      for (let column = columns.firstNear; column <= columns.lastNear; column++) {
        const isSeen = rows.shows(row) && columns.shows(column);
        const slot = wrap(row, DOWN) * ACROSS + wrap(column, ACROSS);
        let chunk = this.chunks.get(slot);
        if (chunk?.column !== column || chunk.row !== row) {
          if (hasBaked && !isSeen) continue;
          chunk = this.bake(context, column, row);
          this.chunks.set(slot, chunk);
          hasBaked = true;
        }
        if (isSeen && chunk.hasTiles)
          painter.draw(this.layer, chunk.region, column * CHUNK, row * CHUNK);
      }
    }
  }

  private bake(context: Context, column: number, row: number): Chunk {
    const [left, top] = [wrap(column, ACROSS) * CHUNK, wrap(row, DOWN) * CHUNK];
    const chunk: Chunk = { column, row, region: [left, top, CHUNK, CHUNK], hasTiles: false };
    const area = [column * CHUNK_TILES, row * CHUNK_TILES, CHUNK_TILES, CHUNK_TILES] as const;
    const painter = canvasPainter(this.layer);
    painter.offset(left - column * CHUNK, top - row * CHUNK);
    repaintRegion(this.layer, chunk.region, () => {
      chunk.hasTiles = drawTiles({ ...context, painter }, this.tilemap, area);
    });
    return chunk;
  }
}

/** The chunks along one side of the screen, whose ends are given in pixels. */
function chunksOver(start: number, end: number) {
  return {
    firstNear: Math.floor((start - AHEAD) / CHUNK),
    lastNear: Math.ceil((end + AHEAD) / CHUNK) - 1,
    shows: (index: number) => (index + 1) * CHUNK > start && index * CHUNK < end,
  };
}
