/**
 * One layer of the field, pre-rendered in square chunks as they come into view. Canvases are
 * recycled, least recently used first, so memory and uploads do not grow with the map.
 */

import {
  createLayer,
  type Layer,
  type Painter,
  repaintRegion,
} from "../../../main/render/painter.ts";
import type { Size } from "../../../shared/geometry.ts";
import { type Area, boundsOf, forEachSquare, overlapOf } from "./pixels.ts";

/** Draws what lies in `area`, in the field's own coordinates. */
export type Bake = (context: CanvasRenderingContext2D, area: Area) => void;

interface Chunk {
  readonly layer: Layer;
  readonly area: Area;
  /** What must be baked again before it is next drawn. */
  dirty: Area | null;
}

/** In art pixels. Each visible chunk costs a draw call, so smaller ones would be slower. */
const SIDE = 256;
/** As many as the four panes of a split screen can show. */
const MAX_CHUNKS = 16;

export class ChunkedLayer {
  private readonly side: number;
  /** Least recently used first. */
  private readonly chunks = new Map<number, Chunk>();

  constructor(
    private readonly field: Size,
    private readonly bake: Bake,
  ) {
    this.side = Math.min(Math.max(field.width, field.height), SIDE);
  }

  invalidate(area: Area): void {
    forEachSquare(area, this.field, this.side, (column, row) => {
      const chunk = this.chunks.get(this.keyOf(column, row));
      if (chunk) chunk.dirty = overlapOf(chunk.area, boundsOf(area, chunk.dirty ?? area));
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

  private take(column: number, row: number): Chunk {
    const key = this.keyOf(column, row);
    const chunk = this.chunks.get(key) ?? this.createChunk(column, row);
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    if (chunk.dirty) this.refresh(chunk, chunk.dirty);
    chunk.dirty = null;
    return chunk;
  }

  private createChunk(column: number, row: number): Chunk {
    const { side } = this;
    const area = { left: column * side, top: row * side, width: side, height: side };
    return { layer: this.spareLayer(), area, dirty: area };
  }

  private spareLayer(): Layer {
    const [oldest] = this.chunks;
    if (!oldest || this.chunks.size < MAX_CHUNKS) return createLayer(this.side, this.side);
    this.chunks.delete(oldest[0]);
    return oldest[1].layer;
  }

  private refresh({ layer, area }: Chunk, part: Area): void {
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
