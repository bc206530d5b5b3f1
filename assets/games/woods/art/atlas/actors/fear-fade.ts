/** Fear's end: it unravels into fireflies, and a very small owl is left. */

import { type Bitmap, getPixel, paint } from "../../../../../../tools/art/bitmap.ts";
import { ellipse, fill } from "../../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { HEIGHT, WIDTH } from "./fear-parts.ts";
import { standing } from "./frames.ts";

const owl = openSheet(new URL("owl.txt", import.meta.url));

const SCALES = [0.82, 0.6, 0.42, 0.27];
/** How many scraps of smoke and fireflies hang in the air in each frame. */
const MOTES = [6, 12, 18, 20, 14, 0];
/** The rows of the whole figure that hold its mask, which keeps its shape to the last. */
const MASK = { top: 32, bottom: 74 };

/** Shrinks the figure towards its feet, and pulls it apart into wavering ribbons. */
function unravel(whole: Bitmap, scale: number): Bitmap {
  const wear = 1 - scale;
  return paint(WIDTH, HEIGHT, (x, y) => {
    const fromY = Math.floor(HEIGHT - (HEIGHT - y) / scale);
    const loose = fromY < MASK.top || fromY > MASK.bottom;
    const waver = loose ? Math.round(Math.sin(y / 3) * (1 + wear * 3)) : 0;
    if (loose && (y + x / 4) % 7 < 0.8 + wear * 3) return 0;
    return getPixel(whole, Math.floor(WIDTH / 2 + (x + waver - WIDTH / 2) / scale), fromY);
  });
}

export function fade(whole: Bitmap): Bitmap[] {
  return sequence(MOTES.length, (step) => {
    const scale = SCALES[step];
    const frame = scale
      ? unravel(whole, scale)
      : standing(WIDTH, HEIGHT, owl.frame("owl", step - SCALES.length));
    for (let mote = 0; mote < (MOTES[step] ?? 0); mote++) {
      const x = Math.round(WIDTH / 2 + (random(mote, 8) - 0.5) * (60 + step * 9));
      const y = Math.round(124 - random(mote, 9) * 70 - step * 9);
      const smoke = mote % 4 >= step;
      fill(frame, ellipse(x, y, 2), smoke ? "violet" : "lime");
      if (!smoke) fill(frame, ellipse(x, y, 1), "white");
    }
    return frame;
  });
}
