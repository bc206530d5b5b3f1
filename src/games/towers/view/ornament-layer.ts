/** The ornaments, pre-rendered on one layer. Those under a tower are hidden until it is sold. */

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
  private cleared = new Set<number>();

  constructor(private readonly level: TowerLevel) {
    this.ornaments = scatterOrnaments(level);
  }

  draw(context: Context, towers: readonly { cell: number }[]): void {
    const { layout } = context;
    const before = this.cleared;
    if (towers.length !== before.size || towers.some(({ cell }) => !before.has(cell)))
      this.cleared = new Set(towers.map(({ cell }) => cell));
    if (this.baked?.layout !== layout) {
      this.baked = { layout, layer: createLayer(layout.width, layout.height) };
      this.bake(context, this.baked.layer, this.ornaments);
    }
    const { layer } = this.baked;
    if (this.cleared !== before) {
      for (const { cell } of this.ornaments) {
        if (before.has(cell) !== this.cleared.has(cell)) this.bakeAround(context, layer, cell);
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
      if (!this.cleared.has(ornament.cell)) drawOrnament(onLayer, this.level, ornament);
    }
  }
}
