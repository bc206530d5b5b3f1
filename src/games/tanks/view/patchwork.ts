/**
 * One layer of the field, baked in square patches as they come into view. The canvases of patches
 * long out of view are used again, so a large map takes no more memory or uploads than the screen.
 */

import {
  createLayer,
  type Layer,
  type Painter,
  repaintRegion,
} from "../../../main/render/painter.ts";
import type { Size } from "../../../shared/geometry.ts";
import { type Area, boundsOf, forEachSquare, overlapOf } from "./area.ts";

/** Draws what lies in `area`, in the field's own coordinates. */
export type Bake = (context: CanvasRenderingContext2D, area: Area) => void;

interface Patch {
  readonly layer: Layer;
  readonly area: Area;
  /** What must be baked again before it is next drawn. */
  spoiled: Area | null;
}

/** In art pixels. Each patch in view is a call to the graphics card, so they are not smaller. */
const SIDE = 256;
/** More than both halves of a split screen can show. */
const MOST_PATCHES = 12;

export class Patchwork {
  private readonly side: number;
  /** The longest unseen comes first. */
  private readonly patches = new Map<number, Patch>();

  constructor(
    private readonly field: Size,
    private readonly bake: Bake,
  ) {
    this.side = Math.min(Math.max(field.width, field.height), SIDE);
  }

  spoil(area: Area): void {
    forEachSquare(area, this.field, this.side, (column, row) => {
      const patch = this.patches.get(this.keyOf(column, row));
      if (patch) patch.spoiled = overlapOf(patch.area, boundsOf(area, patch.spoiled ?? area));
    });
  }

  draw(painter: Painter, view: Area): void {
    forEachSquare(view, this.field, this.side, (column, row) => {
      const { layer, area } = this.take(column, row);
      painter.draw(layer, layer.whole, area.left, area.top);
    });
  }

  private keyOf(column: number, row: number): number {
    return row * this.field.width + column;
  }

  private take(column: number, row: number): Patch {
    const key = this.keyOf(column, row);
    const patch = this.patches.get(key) ?? this.createPatch(column, row);
    this.patches.delete(key);
    this.patches.set(key, patch);
    if (patch.spoiled) this.refresh(patch, patch.spoiled);
    patch.spoiled = null;
    return patch;
  }

  private createPatch(column: number, row: number): Patch {
    const { side } = this;
    const area = { left: column * side, top: row * side, width: side, height: side };
    return { layer: this.spareLayer(), area, spoiled: area };
  }

  private spareLayer(): Layer {
    const [oldest] = this.patches;
    if (!oldest || this.patches.size < MOST_PATCHES) return createLayer(this.side, this.side);
    this.patches.delete(oldest[0]);
    return oldest[1].layer;
  }

  private refresh({ layer, area }: Patch, part: Area): void {
    repaintRegion(
      layer,
      [part.left - area.left, part.top - area.top, part.width, part.height],
      () => {
        layer.context.translate(-area.left, -area.top);
        this.bake(layer.context, part);
      },
    );
  }
}
