/** Bakes the walls quarter by quarter, lit from the top left, and tells which have changed. */

import type { AnyTerrain, Terrain } from "../../../shared/snapshot.ts";
import { type Arena, eaglesOf, type TankLevel } from "../model/level.ts";
import { quarterAt, Tile, WALLS } from "../model/terrain.ts";
import type { TankAtlas } from "./art.ts";
import type { Bake } from "./chunked-layer.ts";
import {
  type Area,
  CELL_PIXELS,
  fieldOf,
  forEachSquare,
  grown,
  QUARTER_PIXELS as SIDE,
} from "./pixels.ts";
import { variantAt, withShadow } from "./scenery.ts";

const LIT_EDGE = "rgb(247 245 236 / 0.3)";
const SHADED_EDGE = "rgb(20 18 31 / 0.55)";

type Context = CanvasRenderingContext2D;

export class Walls {
  /** Shows the shovel's steel as brick, for the blink before it runs out. */
  private fortAsBrick = false;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly level: TankLevel | Arena,
    readonly terrain: Terrain,
  ) {}

  readonly bake: Bake = withShadow((context, area) =>
    forEachSquare(area, fieldOf(this.level), SIDE, (column, row) => {
      const tile = quarterAt(this.terrain, column, row);
      if (!(tile & WALLS)) return;
      const isBrick = tile & Tile.brick || (this.fortAsBrick && tile & Tile.fort);
      this.stampQuarter(context, isBrick ? "brick" : "steel", column, row);
      this.stampEdges(context, column, row);
    }),
  );

  /** Gives the areas that now look different. A quarter's edges and shadow reach its neighbours. */
  update(terrain: AnyTerrain | null, fortAsBrick: boolean): Area[] {
    const changed: Area[] = [];
    const note = (left: number, top: number, side: number, reach: number) =>
      changed.push(grown({ left: left * side, top: top * side, width: side, height: side }, reach));
    if (fortAsBrick !== this.fortAsBrick) {
      for (const eagle of eaglesOf(this.level)) note(...eagle, CELL_PIXELS, 2 * CELL_PIXELS);
    }
    this.fortAsBrick = fortAsBrick;
    if (!terrain) return changed;

    const { cells, columns } = terrain;
    const shown = this.terrain.cells;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === shown[index]) continue;
      shown[index] = cells[index] ?? 0;
      note(index % columns, Math.floor(index / columns), SIDE, SIDE);
    }
    return changed;
  }

  private stampQuarter(context: Context, material: "brick" | "steel", column: number, row: number) {
    const variant = variantAt(column >> 1, row >> 1);
    const [left, top] = this.atlas.region(`${this.level.biome}-${material}`, variant);
    const from = [left + (column & 1) * SIDE, top + (row & 1) * SIDE, SIDE, SIDE] as const;
    context.drawImage(this.atlas.picture.source, ...from, column * SIDE, row * SIDE, SIDE, SIDE);
  }

  private stampEdges(context: Context, column: number, row: number): void {
    const isOpen = (across: number, down: number) =>
      !(quarterAt(this.terrain, column + across, row + down) & (WALLS | Tile.edge));
    const [x, y] = [column * SIDE, row * SIDE];
    context.fillStyle = LIT_EDGE;
    if (isOpen(0, -1)) context.fillRect(x, y, SIDE, 1);
    if (isOpen(-1, 0)) context.fillRect(x, y, 1, SIDE);
    context.fillStyle = SHADED_EDGE;
    if (isOpen(0, 1)) context.fillRect(x, y + SIDE - 1, SIDE, 1);
    if (isOpen(1, 0)) context.fillRect(x + SIDE - 1, y, 1, SIDE);
  }
}
