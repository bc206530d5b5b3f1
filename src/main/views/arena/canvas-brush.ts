import type { Layer, Painter } from "../../render/painter.ts";
import type { ArenaAtlas, Brush } from "./art.ts";

/** A brush that paints into a layer, so that what is baked is drawn by the same code as what moves. */
export function brushOn({ context, source }: Layer, atlas: ArenaAtlas): Brush {
  context.imageSmoothingEnabled = false;
  const painter: Painter = {
    width: source.width,
    offset: (x, y) => context.setTransform(1, 0, 0, 1, x, y),
    draw(picture, region, x, y, opacity = 1, width = region[2], height = region[3]) {
      context.globalAlpha = opacity;
      context.drawImage(picture.source, ...region, Math.round(x), Math.round(y), width, height);
    },
  };
  return { painter, atlas, time: 0 };
}
