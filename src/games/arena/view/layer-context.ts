import type { Layer } from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import type { ArenaAtlas, ArenaContext } from "./art.ts";

/** Draws into an offscreen layer, so that baked and live art share their drawing code. */
export function layerContext(layer: Layer, atlas: ArenaAtlas): ArenaContext {
  return { painter: canvasPainter(layer), atlas, time: 0, isMotionReduced: true };
}
