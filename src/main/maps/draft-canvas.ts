import { changedAreas } from "../../shared/games/tanks/editing/changed-areas.ts";
import type { MapDraft } from "../../shared/games/tanks/map/draft.ts";
import { CELL_PIXELS, type TankAtlas } from "../views/tanks/art.ts";
import { drawDraft } from "./draw-draft.ts";

/** Keeps a canvas looking like a draft that changes, by drawing only the differences. */
export class DraftCanvas {
  private shown: MapDraft | undefined;

  constructor(private readonly atlas: TankAtlas) {}

  show(canvas: HTMLCanvasElement, draft: MapDraft): void {
    const context = canvas.getContext("2d");
    if (!context) return;
    const [width, height] = [draft.width * CELL_PIXELS, draft.height * CELL_PIXELS];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    for (const area of changedAreas(this.shown, draft)) drawDraft(context, this.atlas, draft, area);
    this.shown = draft;
  }
}
