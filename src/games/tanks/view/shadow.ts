import { createLayer, type Layer } from "../../../main/render/painter.ts";
import { grown } from "./area.ts";
import type { Bake } from "./chunked-layer.ts";

const SHADOW = "rgb(20 18 31 / 0.32)";
/** Art pixels, down and to the right. */
const SHADOW_LENGTH = 2;

/** Adds a drop shadow, including that cast by shapes just outside the area. */
export function withShadow(bakeShapes: Bake): Bake {
  let shapes: Layer | undefined;
  return (context, inner) => {
    const area = grown(inner, SHADOW_LENGTH);
    // The first area is a whole chunk, and no later one is larger.
    shapes ??= createLayer(area.width, area.height);
    shapes.context.setTransform(1, 0, 0, 1, -area.left, -area.top);
    shapes.context.clearRect(area.left, area.top, area.width, area.height);
    bakeShapes(shapes.context, area);
    context.save();
    context.shadowColor = SHADOW;
    context.shadowOffsetX = SHADOW_LENGTH;
    context.shadowOffsetY = SHADOW_LENGTH;
    const { left, top, width, height } = area;
    context.drawImage(shapes.source, 0, 0, width, height, left, top, width, height);
    context.restore();
  };
}
