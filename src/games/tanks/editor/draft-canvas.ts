/**
 * Redraws the changed chunks of a draft. Large changes are spread over several frames, from the
 * middle of the view outward, so that input stays responsive.
 */

import { createLayer } from "../../../main/render/painter.ts";
import {
  allChunks,
  CHUNK_CELLS,
  changedChunks,
  chunksAcross,
} from "../model/editing/changed-chunks.ts";
import type { MapDraft } from "../model/map/draft.ts";
import type { TankAtlas } from "../view/art.ts";
import { CELL_PIXELS, fieldOf } from "../view/pixels.ts";
import { DraftArt } from "./draft-art.ts";
import type { View } from "./view.ts";

const SIDE = CHUNK_CELLS * CELL_PIXELS;
/** All of a 13×13 map. */
const CHUNKS_PER_FRAME = 16;

export class DraftCanvas {
  private readonly chunk = createLayer(SIDE, SIDE);
  private shown: { draft: MapDraft; art: DraftArt } | undefined;
  private stale = new Set<number>();
  private frame: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly atlas: TankAtlas,
    private readonly view: View,
  ) {
    // A canvas is blank after its context is lost and restored.
    canvas.oncontextrestored = () => {
      if (this.shown) this.stale = new Set(allChunks(this.shown.draft));
      this.drawSome();
    };
  }

  show(draft: MapDraft): void {
    const { shown, canvas } = this;
    const isResized = shown?.draft.width !== draft.width || shown.draft.height !== draft.height;
    if (isResized) {
      const { width, height } = fieldOf(draft);
      Object.assign(canvas, { width, height });
    }
    if (isResized || shown.draft.biome !== draft.biome) {
      this.shown = { draft, art: new DraftArt(this.atlas, draft) };
      this.stale = new Set(allChunks(draft));
    } else {
      this.shown = { draft, art: shown.art };
      for (const chunk of changedChunks(shown.draft, draft)) this.stale.add(chunk);
    }
    this.shown.art.use(draft);
    if (this.frame === undefined) this.drawSome();
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private drawSome(): void {
    this.stop();
    if (!this.shown) return;
    const { draft, art } = this.shown;
    const { x, y } = this.view.camera;
    const across = chunksAcross(draft);
    const waiting = [...this.stale].map((chunk) => {
      const [column, row] = [chunk % across, Math.floor(chunk / across)];
      const distance = Math.hypot((column + 0.5) * CHUNK_CELLS - x, (row + 0.5) * CHUNK_CELLS - y);
      return { chunk, left: column * SIDE, top: row * SIDE, distance };
    });
    waiting.sort((a, b) => a.distance - b.distance);
    for (const { chunk, left, top } of waiting.slice(0, CHUNKS_PER_FRAME)) {
      this.chunk.context.setTransform(1, 0, 0, 1, -left, -top);
      art.bake(this.chunk.context, { left, top, width: SIDE, height: SIDE });
      this.canvas.getContext("2d")?.drawImage(this.chunk.source, left, top);
      this.stale.delete(chunk);
    }
    if (this.stale.size > 0) this.frame = requestAnimationFrame(() => this.drawSome());
  }
}
