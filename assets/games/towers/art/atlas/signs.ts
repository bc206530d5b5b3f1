/** What shows which way the army goes: arrows, barriers, crossings and the line of flight. */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  compose,
  outline,
  type Placement,
  recolour,
  rotate,
  transpose,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frame, inked } = openSheet(new URL("signs.txt", import.meta.url));

/** Pointing right, down, left and up. */
function arrows(key: string, line: string): Bitmap[] {
  const arrow = outline(recolour(frame("arrow"), "w", key), colour(line));
  return sequence(4, (turns) => rotate(arrow, turns));
}

/** Each frame has risen a pixel further from the road. */
function bollard(): Bitmap[] {
  const whole = frame("bollard");
  return sequence(whole.height, (risen) =>
    outline(paint(whole.width, risen + 1, (x, y) => getPixel(whole, x, y))),
  );
}

/** Two dashed lines that run straight through, and a kerbstone on each corner. */
function crossing(): Bitmap {
  const line = paint(32, 2, (x, y) => (x % 6 < 2 ? 0 : colour(y === 0 ? "white" : "slate")));
  const kerb = outline(frame("kerbstone"), colour("night"));
  const corners = [5, 21].flatMap((top) => [5, 21].map((left): Placement => [kerb, left, top]));
  return compose(createBitmap(32, 32), [[line, -1, 15], [transpose(line), 15, -1], ...corners]);
}

export function signSprites(): Sprites {
  const sill = frame("sill");
  return {
    "route-arrow": arrows("w", "wine"),
    "detour-arrow": arrows("y", "wine"),
    warning: inked("warning"),
    "flight-dot": [outline(frame("flight-dot"), colour("plum"))],
    "flight-balloon": [outline(frame("flight-balloon"), colour("plum"))],
    bollard: bollard(),
    "no-entry": inked("no-entry"),
    signal: inked("signal"),
    sill: [sill, transpose(sill)],
    crossing: [crossing()],
  };
}
