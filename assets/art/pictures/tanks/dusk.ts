/** The cover's background: a low sun, far mountains, the enemy on a ridge, and the battlefield. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { ellipse, everywhere, fill } from "../../../../tools/art/shapes/figures.ts";
import { drawModel } from "../../../../tools/art/shapes/models.ts";
import { noise } from "../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { plainLivery, tank } from "./tank.ts";

export function drawDusk(picture: Bitmap): void {
  fill(
    picture,
    everywhere,
    gradient(
      ramp("nvpPqQY".replace("v", "p")),
      (x, y) => 1.05 - Math.hypot((x - 140) * 0.33, y - 52) / 62,
    ),
  );
  fill(picture, ellipse(140, 42, 20), "lemon");
  fill(picture, (x, y) => y > 66 - x / 8 + noise(x / 9) * 5, "plum");
  fill(
    picture,
    (_, y) => y > 80,
    gradient(ramp("mmnk"), (_, y) => (y - 80) / 48),
  );
  drawModel(picture, tank(plainLivery("pp"), 12), {
    at: [140, 52],
    scale: 0.4,
    turn: 170,
    line: "plum",
  });
}
