/** Bakes the walls quarter by quarter, lit from the top left, whenever one of them changes. */

import type { TankLevel } from "../../../shared/games/tanks/level.ts";
import { quarterAt, Tile, WALLS } from "../../../shared/games/tanks/terrain.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import type { Layer } from "../../render/painter.ts";
import { QUARTER_PIXELS as SIDE, type TankAtlas } from "./art.ts";
import { createFieldLayer, variantAt, withShadow } from "./scenery.ts";

const LIT_EDGE = "rgb(247 245 236 / 0.3)";
const SHADED_EDGE = "rgb(20 18 31 / 0.55)";

export class Walls {
  readonly layer: Layer;
  private readonly unshadowed: Layer;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly level: TankLevel,
  ) {
    this.layer = createFieldLayer(level);
    this.unshadowed = createFieldLayer(level);
  }

  /** `fortAsBrick` shows the shovel's steel as brick, for the blink before it runs out. */
  bake(terrain: Terrain, fortAsBrick = false): void {
    const { context, whole } = this.unshadowed;
    context.clearRect(...whole);
    for (let row = 0; row < terrain.rows; row++) {
      for (let column = 0; column < terrain.columns; column++) {
        const tile = quarterAt(terrain, column, row);
        if (!(tile & WALLS)) continue;
        const isBrick = tile & Tile.brick || (fortAsBrick && tile & Tile.fort);
        this.stampQuarter(isBrick ? "brick" : "steel", column, row);
        this.stampEdges(terrain, column, row);
      }
    }
    withShadow(this.unshadowed, this.layer);
  }

  private stampQuarter(material: "brick" | "steel", column: number, row: number): void {
    const variant = variantAt(column >> 1, row >> 1);
    const [left, top] = this.atlas.region(`${this.level.biome}-${material}`, variant);
    const from = [left + (column & 1) * SIDE, top + (row & 1) * SIDE, SIDE, SIDE] as const;
    const { source } = this.atlas.picture;
    this.unshadowed.context.drawImage(source, ...from, column * SIDE, row * SIDE, SIDE, SIDE);
  }

  private stampEdges(terrain: Terrain, column: number, row: number): void {
    const { context } = this.unshadowed;
    const isOpen = (across: number, down: number) =>
      !(quarterAt(terrain, column + across, row + down) & (WALLS | Tile.edge));
    const [x, y] = [column * SIDE, row * SIDE];
    context.fillStyle = LIT_EDGE;
    if (isOpen(0, -1)) context.fillRect(x, y, SIDE, 1);
    if (isOpen(-1, 0)) context.fillRect(x, y, 1, SIDE);
    context.fillStyle = SHADED_EDGE;
    if (isOpen(0, 1)) context.fillRect(x, y + SIDE - 1, SIDE, 1);
    if (isOpen(1, 0)) context.fillRect(x + SIDE - 1, y, 1, SIDE);
  }
}
