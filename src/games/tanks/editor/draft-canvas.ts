/**
 * Keeps a canvas looking like a draft that changes. A stroke is drawn at once. A change to much of
 * a large map spreads out from the middle of the view over several frames, so that input goes on.
 */

import { createLayer } from "../../../main/render/painter.ts";
import {
  allPatches,
  changedPatches,
  PATCH,
  patchesAcross,
} from "../model/editing/changed-patches.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { fieldOf } from "../view/area.ts";
import type { TankAtlas } from "../view/art.ts";
import { CELL_PIXELS } from "../view/scale.ts";
import { DraftArt } from "./draft-art.ts";
import type { View } from "./view.ts";

const SIDE = PATCH * CELL_PIXELS;
/** All of a 13×13 map. */
const PATCHES_A_FRAME = 16;

export class DraftCanvas {
  private readonly patch = createLayer(SIDE, SIDE);
  private shown: { draft: MapDraft; art: DraftArt } | undefined;
  private stale = new Set<number>();
  private frame: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly atlas: TankAtlas,
    private readonly view: View,
  ) {
    // A canvas comes back blank after the device has lost its graphics.
    canvas.oncontextrestored = () => {
      if (this.shown) this.stale = new Set(allPatches(this.shown.draft));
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
      this.stale = new Set(allPatches(draft));
    } else {
      this.shown = { draft, art: shown.art };
      for (const patch of changedPatches(shown.draft, draft)) this.stale.add(patch);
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
    const across = patchesAcross(draft);
    const waiting = [...this.stale].map((patch) => {
      const [column, row] = [patch % across, Math.floor(patch / across)];
      const distance = Math.hypot((column + 0.5) * PATCH - x, (row + 0.5) * PATCH - y);
      return { patch, left: column * SIDE, top: row * SIDE, distance };
    });
    waiting.sort((a, b) => a.distance - b.distance);
    for (const { patch, left, top } of waiting.slice(0, PATCHES_A_FRAME)) {
      this.patch.context.setTransform(1, 0, 0, 1, -left, -top);
      art.bake(this.patch.context, { left, top, width: SIDE, height: SIDE });
      this.canvas.getContext("2d")?.drawImage(this.patch.source, left, top);
      this.stale.delete(patch);
    }
    if (this.stale.size > 0) this.frame = requestAnimationFrame(() => this.drawSome());
  }
}
