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
/** Pixels. Chunks this near the screen are baked one a frame, so that no frame gets a whole column. */
const AHEAD = 24;
const ACROSS = Math.ceil((VIEW.widest + 2 * AHEAD) / CHUNK) + 1;
const DOWN = Math.ceil((VIEW.tallest + 2 * AHEAD) / CHUNK) + 1;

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
    const rows = chunksOver(corner.y - above, corner.y + VIEW.height + below);
    const columns = chunksOver(corner.x, corner.x + painter.width);
    let hasBaked = false;
    for (let row = rows.firstNear; row <= rows.lastNear; row++) {
      for (let column = columns.firstNear; column <= columns.lastNear; column++) {
        const chunk = this.chunkFor(column, row);
        const part = `${column},${row}`;
        const isSeen = rows.shows(row) && columns.shows(column);
        const bakes: boolean = chunk.holds !== part && (isSeen || !hasBaked);
        if (bakes)
          Object.assign(chunk, { holds: part, hasTiles: this.bake(brush, chunk, column, row) });
        hasBaked ||= bakes;
        // Drawing is what uploads a chunk, so a new one is drawn even off the screen.
        if (!chunk.hasTiles || !(isSeen || bakes)) continue;
        painter.draw(chunk.layer, chunk.layer.whole, column * CHUNK, row * CHUNK);
      }
    }
  }

  private chunkFor(column: number, row: number): Chunk {
    const slot = wrap(row, DOWN) * ACROSS + wrap(column, ACROSS);
    this.chunks[slot] ??= { layer: createLayer(CHUNK, CHUNK), holds: null, hasTiles: false };
    return this.chunks[slot];
  }

  /** Returns whether there was anything to draw. */
  private bake(brush: Brush, { layer }: Chunk, column: number, row: number): boolean {
    const painter = canvasPainter(layer);
    const area = [column * CHUNK_TILES, row * CHUNK_TILES, CHUNK_TILES, CHUNK_TILES] as const;
    layer.context.clearRect(0, 0, CHUNK, CHUNK);
    layer.revision++;
    painter.offset(-column * CHUNK, -row * CHUNK);
    return drawTiles({ ...brush, painter }, this.land, area);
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
