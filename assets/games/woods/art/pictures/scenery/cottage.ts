/** Home: a thatched cottage and its fence. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { noise } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { draw, FROM_LEFT, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Placing, within } from "../../../../../art/pictures/drawing/pen.ts";
import { arch } from "./stump.ts";
import { drawFoliage } from "./trees.ts";
import { drawFlowers } from "./undergrowth.ts";

/** It stands on its origin, about 64 wide and 56 high, and its gable catches the sun. */
export function drawCottage(target: Bitmap, placing: Placing, door: "open" | "shut"): void {
  const pen = createPen(placing);
  const light = placing.mirrored ? FROM_LEFT : FROM_RIGHT;
  model(target, pen.line("-14,-57 -12,-61 -15,-66 -13,-70 -8,-73", 1, 2.8), ".lww", light);
  model(target, pen.corners("-18,-54 -11,-54 -11,-38 -18,-38"), "mrrR", light);
  model(target, pen.corners("-19,-56 -10,-56 -10,-53 -19,-53"), "mrRo", light);
  model(target, pen.corners("-29,-24 -4,-24 -4,0 -29,-2"), "uBaa", light);
  model(target, pen.corners("-4,-24 11,-42 27,-24 27,-1 -4,0"), "uAAw", light);
  draw(target, pen.line("-4,-22 11,-39 26,-22", 2.4), "tan");
  draw(target, pen.line("-4,-22 -4,-1", 0.8), "bark");
  const thatch = pen.blob(
    "-34,-19 -29,-33 -22,-44 -6,-46 11,-47 21,-38 32,-22 28,-20 19,-31 11,-39 4,-31 -3,-18 -18,-18",
  );
  model(target, thatch, "ubBy", light);
  const straw = ramp("bBBay");
  const inner = {
    ...thatch,
    covers: (x: number, y: number) => thatch.covers(x, y - 1) && thatch.covers(x, y + 2),
  };
  draw(target, within(inner, thatch), (x, y) => {
    const course = (((placing.at[1] - y) / pen.scale + noise(x / 1.5) * 3) % 9) / 9;
    return tone(straw, 0.75 - course * 0.65 + (noise((x + y * 0.4) / 1.4, y / 7) - 0.5) * 0.5);
  });
  for (const x of [-22, -11]) {
    model(
      target,
      pen.corners([
        [x - 3, -14],
        [x + 3, -14],
        [x + 3, -7],
        [x - 3, -7],
      ]),
      "uyYY",
    );
    draw(
      target,
      pen.line([
        [x, -14],
        [x, -7],
      ]),
      "bark",
    );
    draw(
      target,
      pen.line([
        [x - 3, -10.5],
        [x + 3, -10.5],
      ]),
      "bark",
    );
  }
  model(target, pen.oval(11, -28, 2.6), "byYY");
  const porch = createPen({ ...placing, at: pen.point([11, 0]) });
  model(target, arch(porch, 6, 20), door === "open" ? "bywY" : "mrRo", light);
  if (door === "open") model(target, porch.corners("6,-15 9,-19 13,-18 13,2 6,0"), "mrRo", light);
  draw(target, porch.oval(door === "open" ? 11 : -3, -8, 1), "lemon");
  drawFoliage(target, [pen.point([-31, -1]), pen.point([-2, 0])], 5 * pen.scale, "gGe", light[0]);
  const left = Math.min(pen.point([-30, 0])[0], pen.point([-4, 0])[0]);
  drawFlowers(target, [Math.round(left), placing.at[1] - 4], [26 * pen.scale, 4], "qwRqw");
}

export function drawFence(target: Bitmap, from: Point, to: Point, scale: number): void {
  const pen = createPen({ at: from, scale });
  const [across, down] = [(to[0] - from[0]) / scale, (to[1] - from[1]) / scale];
  for (const y of [-4, -9])
    model(
      target,
      pen.line(
        [
          [0, y],
          [across, down + y],
        ],
        0.8,
      ),
      "uBaa",
    );
  const count = Math.round((Math.abs(across) * scale) / 7.5);
  for (let index = 0; index <= count; index++) {
    const [x, y] = pen.point([(across * index) / count, (down * index) / count]);
    const picket = createPen({ at: [Math.round(x), Math.round(y)], scale });
    model(target, picket.corners("-1.6,0 -1.6,-12 0,-14.5 1.6,-12 1.6,0"), "bAww", [1, 0], 1);
  }
}
