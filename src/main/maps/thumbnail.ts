import { wholeArea } from "../../shared/games/tanks/editing/changed-areas.ts";
import type { MapDraft } from "../../shared/games/tanks/map/draft.ts";
import { CELL_PIXELS, loadAtlas } from "../views/tanks/art.ts";
import { drawDraft } from "./draw-draft.ts";

const LONGEST_SIDE = 512;

/** A large map is halved until it fits, which keeps every brick quarter on whole pixels. */
export async function drawThumbnail(canvas: HTMLCanvasElement, draft: MapDraft): Promise<void> {
  const atlas = await loadAtlas();
  let cell = CELL_PIXELS;
  while (cell * Math.max(draft.width, draft.height) > LONGEST_SIDE) cell /= 2;
  Object.assign(canvas, { width: draft.width * cell, height: draft.height * cell });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(cell / CELL_PIXELS, cell / CELL_PIXELS);
  drawDraft(context, atlas, draft, wholeArea(draft));
}
