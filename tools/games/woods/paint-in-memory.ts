import type { Painter } from "../../../src/main/render/painter.ts";
import type { Bitmap } from "../../art/bitmap.ts";

/** Paints from the atlas onto `pixels`, which are red, green and blue bytes, row by row. */
export function paintInMemory(sheet: Bitmap, pixels: Uint8Array, width: number): Painter {
  const height = pixels.length / 3 / width;
  let [left, top] = [0, 0];
  return {
    width,
    offset(x, y) {
      [left, top] = [x, y];
    },
    draw(_, region, x, y, opacity = 1, across = region[2], down = region[3]) {
      const [startX, startY] = [Math.round(x + left), Math.round(y + top)];
      const columns = Math.min(Math.abs(across), width - startX);
      for (let row = Math.max(-startY, 0); row < Math.min(down, height - startY); row++) {
        const line = (region[1] + Math.floor((row * region[3]) / down)) * sheet.width + region[0];
        for (let column = Math.max(-startX, 0); column < columns; column++) {
          const share = (column + 0.5) / across + (across < 0 ? 1 : 0);
          const colour = sheet.pixels[line + Math.floor(share * region[2])];
          if (!colour) continue;
          const at = 3 * ((startY + row) * width + startX + column);
          for (let channel = 0; channel < 3; channel++) {
            const under = pixels[at + channel] ?? 0;
            const over = (colour >>> (24 - 8 * channel)) & 0xff;
            pixels[at + channel] = under + (over - under) * opacity;
          }
        }
      }
    },
  };
}
