/** The rings of wall that have landed in versus, and the stripes that warn of the next. */

import type { Painter } from "../../../../main/render/painter.ts";
import type { Point } from "../../../../shared/geometry.ts";
import { ringCount, ringOf } from "../../model/contest/rings.ts";
import type { Arena } from "../../model/level.ts";
import { blinks } from "../actors.ts";
import type { TankAtlas } from "../art.ts";
import { ChunkedLayer } from "../chunked-layer.ts";
import { type Area, CELL_PIXELS, fieldOf, forEachSquare } from "../pixels.ts";
import { withShadow } from "../scenery.ts";

/** Laid over the older rings, so that the eye stays on what is left of the arena. */
const SHADE = "rgb(20 18 31 / 0.4)";

export class ClosingWalls {
  /** The centres of each ring's cells, in art pixels. */
  readonly rings: Point[][];
  private readonly area: Area;
  private readonly layer: ChunkedLayer;
  private landed = 0;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly arena: Arena,
  ) {
    this.area = fieldOf(arena);
    this.rings = Array.from({ length: ringCount(arena) }, () => []);
    forEachSquare(this.area, this.area, CELL_PIXELS, (column, row) => {
      const centre = { x: (column + 0.5) * CELL_PIXELS, y: (row + 0.5) * CELL_PIXELS };
      this.rings[ringOf(arena, [column, row])]?.push(centre);
    });
    this.layer = new ChunkedLayer(
      this.area,
      withShadow((context) => this.bake(context)),
    );
  }

  update(landed: number): void {
    if (landed !== this.landed) this.layer.invalidate(this.area);
    this.landed = landed;
  }

  draw(painter: Painter): void {
    if (this.landed > 0) this.layer.draw(painter, this.area);
  }

  drawWarning(painter: Painter, time: number): void {
    const opacity = blinks(time) ? 0.55 : 0.35;
    for (const { x, y } of this.rings[this.landed] ?? []) {
      this.atlas.draw(painter, "hazard", 0, x, y, opacity);
    }
  }

  private bake(context: CanvasRenderingContext2D): void {
    context.fillStyle = SHADE;
    for (const [ring, cells] of this.rings.slice(0, this.landed).entries()) {
      for (const { x, y } of cells) {
        this.atlas.stamp(context, `${this.arena.biome}-rampart`, 0, x, y);
        if (ring === this.landed - 1) continue;
        context.fillRect(x - CELL_PIXELS / 2, y - CELL_PIXELS / 2, CELL_PIXELS, CELL_PIXELS);
      }
    }
  }
}
