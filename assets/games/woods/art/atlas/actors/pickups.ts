/** What the hero gathers and throws: stars, fireflies and acorns. */

import { type Bitmap, getPixel, paint, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { ellipse, fill } from "../../../../../../tools/art/shapes/figures.ts";
import { outline, recolour, rotate } from "../../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { centred, drawn } from "./frames.ts";

const things = openSheet(new URL("things.txt", import.meta.url));

/** The star's width through half a turn, after which it looks the same again. */
const STAR_WIDTHS = [14, 14, 12, 8, 4, 2, 6, 12];

function spinningStar(step: number): Bitmap {
  const face = things.frame("star");
  const width = STAR_WIDTHS[step] ?? face.width;
  const narrowed = paint(width, face.height, (x, y) => {
    // Sampling outwards from the middle keeps the top point at every width.
    const fromMiddle = x - (width - 1) / 2;
    const reach = ((Math.abs(fromMiddle) - 0.5) * face.width) / width + 0.5;
    return getPixel(face, Math.floor(face.width / 2 + Math.sign(fromMiddle) * reach), y);
  });
  const turnedAway = step === 3 || step === 4;
  const lit = step === 6 ? recolour(narrowed, "Yyo", "wYy") : narrowed;
  return centred(16, 16, outline(turnedAway ? recolour(narrowed, "wYy", "Yyo") : lit));
}

function firefly(step: number): Bitmap {
  const halo = [3, 3.6, 4.4, 4.8, 4.2, 3.4][step] ?? 0;
  return drawn(10, 10, (frame) => {
    fill(frame, (x, y) => ellipse(5, 5, halo)(x, y) && (x + y) % 2 === 0, "lime");
    fill(frame, ellipse(5, 5, 3), "fern");
    fill(frame, ellipse(5, 5, 2), halo > 4 ? "lemon" : "lime");
    fill(frame, ellipse(5, 5, 1), "white");
    stamp(frame, things.frame("firefly", step), 3, 1);
  });
}

/** An empty ring, which cannot be mistaken for a firefly that is still to be had. */
function fireflyGhost(): Bitmap {
  return drawn(10, 10, (frame) => {
    fill(frame, (x, y) => ellipse(5, 5, 4)(x, y) && !ellipse(5, 5, 3)(x, y), "pine");
    fill(frame, (x, y) => ellipse(5, 5, 3)(x, y) && !ellipse(5, 5, 2)(x, y), "white");
  });
}

export function pickupSprites(): Sprites {
  const acorn = (step: number) => outline(rotate(things.frame("acorn"), step));
  return {
    star: sequence(8, spinningStar),
    "star-empty": [centred(16, 16, outline(recolour(things.frame("star"), "wYyo", "ssdd")))],
    firefly: sequence(6, firefly),
    "firefly-ghost": [fireflyGhost()],
    acorn: sequence(4, acorn),
  };
}
