import type { Layer } from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import type { ArenaAtlas, Brush } from "./art.ts";

/** A brush that paints into a layer, so that what is baked is drawn by the same code as what moves. */
export function brushOn(layer: Layer, atlas: ArenaAtlas): Brush {
  return { painter: canvasPainter(layer), atlas, time: 0, isMotionReduced: true };
}
