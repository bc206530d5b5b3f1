import type { Layer, Painter } from "../render/painter.ts";

/** Paints on a layer, at whole pixels, with the same calls that paint on the screen. */
export function canvasPainter({ context, source }: Layer): Painter {
  let [left, top] = [0, 0];
  context.imageSmoothingEnabled = false;
  return {
    width: source.width,
    offset(x, y) {
      [left, top] = [x, y];
    },
    draw(picture, region, x, y, opacity = 1, width = region[2], height = region[3]) {
      const start = Math.round(x + left) + Math.max(-width, 0);
      context.setTransform(Math.sign(width), 0, 0, 1, start, Math.round(y + top));
      context.globalAlpha = opacity;
      context.drawImage(picture.source, ...region, 0, 0, Math.abs(width), height);
      context.resetTransform();
    },
  };
}
