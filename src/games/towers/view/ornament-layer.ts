/**
 * The ornaments and obstacles, pre-rendered on one layer. An ornament under a tower is hidden until
 * the tower is sold.
 */

import {
  createLayer,
  drawLayer,
  type Layer,
  type Region,
  repaintRegion,
} from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import { centreOf } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Context } from "./art.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";
import { drawOrnament, type Ornament, scatterOrnaments } from "./ornaments.ts";

export class OrnamentLayer {
  private readonly ornaments: Ornament[];
  private baked?: { layout: Layout; layer: Layer };
  private bare = new Set<number>();
  /** A cleared cell with a tower on it counts twice. */
  private listed = 0;

  constructor(private readonly level: TowerLevel) {
    this.ornaments = scatterOrnaments(level);
  }

  draw(context: Context, towers: readonly { cell: number }[], cleared: readonly number[]): void {
    const { layout } = context;
    const before = this.bare;
    const cells = [...cleared, ...towers.map(({ cell }) => cell)];
    if (cells.length !== this.listed || cells.some((cell) => !before.has(cell))) {
      this.bare = new Set(cells);
      this.listed = cells.length;
    }
    if (this.baked?.layout !== layout) {
      this.baked = { layout, layer: createLayer(layout.width, layout.height) };
      this.bake(context, this.baked.layer, this.ornaments);
    }
    const { layer } = this.baked;
    if (this.bare !== before) {
      for (const { cell } of this.ornaments) {
        if (before.has(cell) !== this.bare.has(cell)) this.bakeAround(context, layer, cell);
      }
    }
    drawLayer(context.painter, layer);
  }

  /** No ornament reaches as far as the middle of the next cell. */
  private bakeAround(context: Context, layer: Layer, cell: number): void {
    const middle = centreOf(this.level, cell);
    const { x, y } = context.layout.place(middle);
    const part: Region = [x - CELL_PIXELS, y - CELL_PIXELS, 2 * CELL_PIXELS, 2 * CELL_PIXELS];
    const near = this.ornaments.filter(
      (other) => Math.abs(other.x - middle.x) < 1.5 && Math.abs(other.y - middle.y) < 1.5,
    );
    repaintRegion(layer, part, () => this.bake(context, layer, near));
  }

  private bake(context: Context, layer: Layer, ornaments: readonly Ornament[]): void {
    const onLayer = { ...context, painter: canvasPainter(layer) };
    for (const ornament of ornaments) {
      if (!this.bare.has(ornament.cell)) drawOrnament(onLayer, ornament);
    }
  }
}
