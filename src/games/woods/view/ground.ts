/**
 * Static terrain, drawn from the atlas tile by tile. A screenful is a few hundred quads, which cost
 * less than baking and uploading the part that scrolls into view.
 */

import { drawQuads, type Quad, type Region } from "../../../main/render/painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { AnyTerrain } from "../../../shared/snapshot.ts";
import { TILE, VIEW } from "../model/level.ts";
import type { WoodsAtlas } from "./art.ts";
import type { Context } from "./context.ts";
import { marginsOf } from "./margins.ts";
import { piecesAt, STATIC_TILES, type Tilemap } from "./tiles.ts";

export class Ground {
  /** By column and row, for the columns in and around the screen: the quads of each pass. */
  private readonly columns = new Map<number, Map<number, Quad[][]>>();
  /** The quads in and around the screen in drawing order, and the tiles for which they were listed. */
  private listed?: { area: Region; quads: Quad[] };

  constructor(private tilemap: Tilemap) {}

  get terrain(): AnyTerrain {
    return this.tilemap.terrain;
  }

  accept(terrain: AnyTerrain): void {
    const before = this.terrain.cells;
    const { cells, columns } = terrain;
    this.tilemap = { ...this.tilemap, terrain };
    for (let cell = 0; cell < cells.length; cell++) {
      if ((((cells[cell] ?? 0) ^ (before[cell] ?? 0)) & STATIC_TILES) === 0) continue;
      // A tile's look depends on its own column and the two beside it.
      for (const right of [-1, 0, 1]) this.columns.delete((cell % columns) + right);
      this.listed = undefined;
    }
  }

  /** `corner` is the top left of the minimum viewport. */
  draw({ painter, atlas }: Context, corner: Point): void {
    const { above, below } = marginsOf(painter);
    // Plants, roots and slabs reach in from the tiles just outside the screen.
    const left = Math.floor(corner.x / TILE) - 1;
    const top = Math.floor((corner.y - above) / TILE) - 1;
    const width = Math.ceil(painter.width / TILE) + 3;
    const height = Math.ceil((above + VIEW.height + below) / TILE) + 3;
    const area: Region = [left, top, width, height];
    if (!this.listed?.area.every((side, index) => side === area[index]))
      this.listed = { area, quads: this.quadsIn(atlas, area) };
    drawQuads(painter, atlas.picture, this.listed.quads);
  }

  private quadsIn(atlas: WoodsAtlas, [left, top, width, height]: Region): Quad[] {
    for (const column of this.columns.keys()) {
      if (column < left || column >= left + width) this.columns.delete(column);
    }
    const tiles: Quad[] = [];
    const decorations: Quad[] = [];
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) {
        const passes = this.passesAt(atlas, column, row);
        for (const quad of passes[0] ?? []) tiles.push(quad);
        for (const quad of passes[1] ?? []) decorations.push(quad);
      }
    }
    return tiles.concat(decorations);
  }

  private passesAt(atlas: WoodsAtlas, column: number, row: number): Quad[][] {
    const rows = this.columns.get(column) ?? new Map<number, Quad[][]>();
    let passes = rows.get(row);
    if (!passes) {
      passes = piecesAt(this.tilemap, column, row).map((pieces) =>
        pieces.map(([sprite, frame, right, down]) => ({
          region: atlas.region(sprite, frame),
          x: column * TILE + right,
          y: row * TILE + down,
        })),
      );
      this.columns.set(column, rows.set(row, passes));
    }
    return passes;
  }
}
