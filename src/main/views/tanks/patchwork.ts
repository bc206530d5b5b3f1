/**
 * One layer of the field, baked in square patches as they come into view. The canvases of patches
 * long out of view are used again, so a large map takes no more memory or uploads than the screen.
 */

import type { Size } from "../../../shared/geometry.ts";
import { createLayer, type Layer, type Painter } from "../../render/painter.ts";
import { type Area, forEachSquare } from "./area.ts";

/** Draws what lies in `area`, in the field's own coordinates. */
export type Bake = (context: CanvasRenderingContext2D, area: Area) => void;

interface Patch {
  readonly layer: Layer;
  isStale: boolean;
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
    /** Spares the work for an area with nothing in it. */
    private readonly isBlank: (area: Area) => boolean = () => false,
  ) {
    this.side = Math.min(Math.max(field.width, field.height), SIDE);
  }

  /** Has an area, or everything, baked again when it is next drawn. */
  spoil(area?: Area): void {
    if (!area) {
      for (const patch of this.patches.values()) patch.isStale = true;
      return;
    }
    forEachSquare(area, this.field, this.side, (column, row) => {
      const patch = this.patches.get(this.keyOf(column, row));
      if (patch) patch.isStale = true;
    });
  }

  draw(painter: Painter, view: Area): void {
    const { side } = this;
    forEachSquare(view, this.field, side, (column, row) => {
      const area = { left: column * side, top: row * side, width: side, height: side };
      if (this.isBlank(area)) return;
      const patch = this.take(this.keyOf(column, row));
      if (patch.isStale) this.refresh(patch, area);
      painter.draw(patch.layer, patch.layer.whole, area.left, area.top);
    });
  }

  private keyOf(column: number, row: number): number {
    return row * this.field.width + column;
  }

  private take(key: number): Patch {
    const patch = this.patches.get(key) ?? { layer: this.spareLayer(), isStale: true };
    this.patches.delete(key);
    this.patches.set(key, patch);
    return patch;
  }

  private spareLayer(): Layer {
    const [oldest] = this.patches;
    if (!oldest || this.patches.size < MOST_PATCHES) return createLayer(this.side, this.side);
    this.patches.delete(oldest[0]);
    return oldest[1].layer;
  }

  private refresh(patch: Patch, area: Area): void {
    const { context, whole } = patch.layer;
    context.clearRect(...whole);
    context.save();
    context.translate(-area.left, -area.top);
    this.bake(context, area);
    context.restore();
    patch.layer.revision++;
    patch.isStale = false;
  }
}
