/** The emblem on a sunburst, for home screens and browser tabs. */

import { type Bitmap, createBitmap, enlarge, stamp } from "../../../../tools/art/bitmap.ts";
import {
  everywhere,
  type Figure,
  fill,
  place,
  shapeOf,
} from "../../../../tools/art/shapes/figures.ts";
import { tint } from "../../../../tools/art/shapes/shading.ts";
import { drawEmblem, drawSmallEmblem } from "./emblem.ts";

/** A square icon `size` pixels wide, in which each pixel of the art is `zoom` pixels wide. */
export function drawAppIcon(size: number, zoom: number, ground: "rounded" | "full"): Bitmap {
  const side = 2 * Math.ceil(size / zoom / 2);
  const middle = side / 2;
  const art = createBitmap(side, side);
  const ray: Figure = (x, y) => Math.cos(Math.atan2(y - middle, x - middle) * 12) > 0.2;
  fill(art, ground === "full" ? everywhere : roundedSquare(side), "gold");
  fill(art, ray, tint(art, "y", "Y"));

  const emblem = drawEmblem();
  const left = middle - emblem.width / 2;
  const top = middle - emblem.height / 2;
  fill(art, place(shapeOf(emblem), left + 2, top + 1), tint(art, "Yy", "oo"));
  stamp(art, emblem, left, top);

  const icon = createBitmap(size, size);
  const margin = (size - side * zoom) / 2;
  stamp(icon, enlarge(art, zoom), margin, margin);
  return icon;
}

export function drawFavicon(): Bitmap {
  const icon = createBitmap(32, 32);
  fill(icon, roundedSquare(32), "gold");
  stamp(icon, drawSmallEmblem(), 4, 0);
  return icon;
}

function roundedSquare(side: number): Figure {
  const radius = side / 5;
  const beyond = (position: number) =>
    Math.max(0, Math.abs(position - side / 2) - side / 2 + radius);
  return (x, y) => Math.hypot(beyond(x), beyond(y)) <= radius;
}
