/** Mechanical changes to a bitmap. Each returns a new one. */

import { type Bitmap, type Colour, createBitmap, getPixel, paint, stamp } from "./bitmap.ts";
import { colour } from "./palette.ts";

/** Turns clockwise. The shading turns too, so this suits things that are flat or that glow. */
export function rotate(bitmap: Bitmap, quarterTurns: number): Bitmap {
  if (quarterTurns % 4 === 0) return bitmap;
  return rotate(flipHorizontally(transpose(bitmap)), quarterTurns - 1);
}

/** Swaps rows for columns: up becomes left, and light from the top left stays where it is. */
export function transpose(bitmap: Bitmap): Bitmap {
  return paint(bitmap.height, bitmap.width, (x, y) => getPixel(bitmap, y, x));
}

export function flipHorizontally(bitmap: Bitmap): Bitmap {
  return paint(bitmap.width, bitmap.height, (x, y) => getPixel(bitmap, bitmap.width - 1 - x, y));
}

/** Slides the pixels along. Those that leave by one edge come back by the opposite one. */
export function scroll(bitmap: Bitmap, right: number, down: number): Bitmap {
  const wrap = (value: number, size: number) => ((value % size) + size) % size;
  return paint(bitmap.width, bitmap.height, (x, y) =>
    getPixel(bitmap, wrap(x - right, bitmap.width), wrap(y - down, bitmap.height)),
  );
}

/** Changes the pixels that are not transparent. */
export function mapPixels(
  bitmap: Bitmap,
  change: (pixel: Colour, x: number, y: number) => Colour,
): Bitmap {
  return paint(bitmap.width, bitmap.height, (x, y) => {
    const pixel = getPixel(bitmap, x, y);
    return pixel === 0 ? 0 : change(pixel, x, y);
  });
}

/** Swaps each palette key in `from` for the key at the same place in `to`: "Yyo" to "iCc". */
export function recolour(bitmap: Bitmap, from: string, to: string): Bitmap {
  if (from.length !== to.length) throw new Error(`"${from}" and "${to}" differ in length`);
  const swaps = new Map([...from].map((key, index) => [colour(key), colour(to.charAt(index))]));
  return mapPixels(bitmap, (pixel) => swaps.get(pixel) ?? pixel);
}

export function silhouette(bitmap: Bitmap, fill: Colour): Bitmap {
  return mapPixels(bitmap, () => fill);
}

/** Draws a line round the shape, on a bitmap one pixel larger on every side. */
export function outline(
  bitmap: Bitmap,
  line: Colour = colour("ink"),
  corners: "round" | "square" = "round",
): Bitmap {
  const result = createBitmap(bitmap.width + 2, bitmap.height + 2);
  const shape = silhouette(bitmap, line);
  for (const top of [0, 1, 2]) {
    for (const left of [0, 1, 2]) {
      if (corners === "square" || left === 1 || top === 1) stamp(result, shape, left, top);
    }
  }
  stamp(result, bitmap, 1, 1);
  return result;
}

export type Placement = readonly [bitmap: Bitmap, left: number, top: number];

/** Stamps parts, in order, on a copy of `base`. */
export function compose(base: Bitmap, parts: readonly Placement[]): Bitmap {
  const result = { ...base, pixels: base.pixels.slice() };
  for (const [part, left, top] of parts) stamp(result, part, left, top);
  return result;
}
