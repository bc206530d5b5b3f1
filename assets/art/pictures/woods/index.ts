/** Every picture of Out of the Woods, by the name of its file. */

import { type Bitmap, paint } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";
import { noise } from "../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { drawWoodsLogo } from "./logo.ts";

function drawTrunks(width: number, height: number, keys: string): Bitmap {
  const levelAt = (x: number, y: number) => (1 - y / height) * noise(x / 6, y / 90) * 1.5;
  return paint(width, height, gradient(ramp(keys), levelAt));
}

export function drawWoodsPictures(): Record<string, Bitmap> {
  const medals = Object.entries(readGrids(new URL("medals.txt", import.meta.url)));
  const panels = ["fgGyY", "knpPq", "knvcC", "kkndp", "gGoQY"].flatMap((keys, index) =>
    ["a", "b"].map((half) => [`woods-story-${index + 1}${half}`, drawTrunks(192, 128, keys)]),
  );
  return {
    "woods-cover": drawTrunks(192, 128, "knvcC"),
    "woods-logo": drawWoodsLogo(),
    "woods-won": drawTrunks(160, 56, "fgGyY"),
    "woods-lost": drawTrunks(160, 56, "knvcC"),
    ...Object.fromEntries(panels),
    ...Object.fromEntries(medals.flatMap(([name, frames]) => frames.map((frame) => [name, frame]))),
  };
}
