/** The large things on the map. Each is drawn once, and stands on the middle of its lowest row. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { star } from "../../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined } from "../../../../../../tools/art/shapes/shading.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  readPoints,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";
import { BRASS, round, STONE, UPRIGHT } from "../../../../../art/pictures/drawing/rounding.ts";
import { drawCastle } from "../scenery/castle.ts";

/** The pen's origin is the picture's foot. */
export function standing(
  width: number,
  height: number,
  drawOn: (picture: Bitmap, pen: Pen) => void,
): Bitmap {
  const picture = createBitmap(width, height);
  drawOn(picture, createPen({ at: [width / 2, height - 1] }));
  return picture;
}

export function block(pen: Pen, left: number, top: number, width: number, height: number) {
  const [right, bottom] = [left + width, top + height];
  return pen.corners(`${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`);
}

/** A plume that leans to the right as it rises from a point. */
export function drawPlume(target: Bitmap, pen: Pen, x: number, y: number, keys: string): void {
  const puffs = [
    pen.oval(x, y - 2, 2.2),
    pen.oval(x + 3, y - 6, 3.2),
    pen.oval(x + 8, y - 10, 4.4),
  ];
  for (const puff of puffs.reverse()) model(target, puff, keys, FROM_LEFT, 1.5);
}

export function castle(): Bitmap {
  return standing(60, 50, (picture, pen) => drawCastle(picture, { at: pen.point([0, 0]) }));
}

/** `keys` names its outline, its rock in shade and in light, and its cap in shade and in light. */
export function mountain(height: number, seed: number, keys: string, cap = 0.5): Bitmap {
  const [, shade = 0, light = 0, capShade = 0, capLight = 0] = ramp(keys);
  const half = Math.round(height * 0.85);
  const jag = (row: number, side: number) => noise(row / 5, seed * 3 + side) - 0.5;
  return standing(2 * half + 10, height + 4, (picture, pen) => {
    const [middle, summit] = pen.point([0, -height]);
    drawOutlined(picture, keys.charAt(0), (layer) =>
      draw(layer, block(pen, -half - 4, -height, 2 * half + 8, height), (column, y) => {
        const [x, row] = [column + 0.5 - middle, y - summit];
        const reach = 1 + row * 0.85 + jag(row, Math.sign(x)) * Math.min(row, 6);
        if (Math.abs(x) > reach || row > height - 1 - Math.abs(x) / 7) return 0;
        const isGully = row > 6 && noise(x / (0.6 + row / 11) + 40, seed + row / 30) > 0.7;
        const isLit = x < row * 0.15 + jag(row, 0) * Math.min(row, 9) !== isGully;
        const isCap = row < height * cap + 9 * (noise(x / 2.5 + 40, seed) - 0.5);
        return isCap ? (isLit ? capLight : capShade) : isLit ? light : shade;
      }),
    );
  });
}

export function volcano(): Bitmap {
  return standing(64, 52, (picture, pen) => {
    drawPlume(picture, pen, 1, -32, ".dst");
    const cone = pen.corners("-6,-31 6,-31 12,-17 28,-3 12,0 -12,0 -28,-3 -13,-16");
    model(picture, cone, "kubB", [-1, 0], 3);
    draw(picture, within(pen.corners("2,-31 30,-31 30,0 7,0 3,-12 5,-20"), cone), "peat");
    for (const flow of ["-2,-30 -4,-22 -2,-15 -8,-8 -7,-2", "3,-30 6,-21 11,-14"]) {
      draw(picture, pen.line(flow, 1.8, 1), "red");
      draw(picture, pen.line(flow), "gold");
    }
    model(picture, pen.oval(0, -31, 6, 2), "koyY", FROM_LEFT, 1);
  });
}

export function lighthouse(): Bitmap {
  return standing(44, 46, (picture, pen) => {
    draw(picture, pen.corners("0,-33 -21,-38 -21,-29"), "lemon");
    draw(picture, pen.corners("0,-33 21,-38 21,-29"), "lemon");
    const tower = pen.corners("-4,-28 4,-28 6.5,0 -6.5,0");
    round(picture, tower, STONE, UPRIGHT);
    for (const top of [-23, -12]) {
      model(picture, within(block(pen, -8, top, 16, 5), tower), ".rRo", [-1, 0], 2);
    }
    draw(picture, block(pen, -1, -4, 3, 4), "night");
    model(picture, block(pen, -3, -36, 6, 6), "nyYw", FROM_LEFT, 1);
    model(picture, block(pen, -6, -30, 12, 2), "ndst", FROM_LEFT, 1);
    model(picture, pen.corners("-5.5,-36 0,-43 5.5,-36"), "nrRo", [-1, 0], 2);
  });
}

export function cheese(): Bitmap {
  return standing(28, 22, (picture, pen) => {
    drawOutlined(picture, "bark", (layer) => {
      const side = pen.corners("-12,-8 12,-12 12,-2 -12,0");
      draw(layer, side, "gold");
      draw(layer, pen.corners("-12,-8 3,-19 9,-17 12,-12"), "lemon");
      for (const [x, y] of readPoints("-7,-4 0,-7 6,-3 10,-9")) {
        model(layer, within(pen.oval(x, y, 1.5 + random(x, y)), side), ".ooB", FROM_LEFT, 1);
      }
      draw(layer, join(pen.oval(2, -14, 2, 1), pen.oval(-4, -11, 1.4, 0.8)), "gold");
    });
  });
}

export function gear(radius: number, material = BRASS): Bitmap {
  return standing(2 * radius + 4, 2 * radius + 4, (picture, pen) => {
    const teeth = Math.round(radius * 0.45 + 4);
    const radii = Array.from(
      { length: 4 * teeth },
      (_, step) => radius * (step % 4 < 2 ? 1 : 0.76),
    );
    const wheel = pen.oval(0, -radius - 1, radius);
    round(picture, { ...wheel, covers: star(pen.point([0, -radius - 1]), radii) }, material);
    draw(picture, pen.oval(0, -radius - 1, radius * 0.5), material.charAt(1));
    round(picture, pen.oval(0, -radius - 1, radius * 0.24), material);
  });
}
