/** The emblem on a sunburst, for home screens and browser tabs. */

import { type Bitmap, createBitmap, enlarge, stamp } from "../../../../tools/art/bitmap.ts";
import {
  everywhere,
  type Figure,
  fill,
  place,
  shapeOf,
} from "../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { tint } from "../../../../tools/art/shapes/shading.ts";
import { drawEmblem, drawSmallEmblem } from "./emblem.ts";

/** A square icon `size` pixels wide, in which each pixel of the art is `zoom` pixels wide. */
export function drawAppIcon(size: number, zoom: number, ground: "rounded" | "full"): Bitmap {
  const side = 2 * Math.ceil(size / zoom / 2);
  const middle = side / 2;
  const art = createBitmap(side, side);
  const glowAt = (x: number, y: number) => {
    const across = x + 0.5 - middle;
    const down = y + 0.5 - middle;
    const ray = Math.cos(Math.atan2(down, across) * 12) > 0;
    return (ray ? 1.45 : 1.05) - (Math.hypot(across, down) / side) * 1.1;
  };
  fill(
    art,
    ground === "full" ? everywhere : roundedSquare(side),
    gradient(ramp("ooyyY"), glowAt, 0),
  );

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
