/** The title, in letters made of branches that have come into leaf. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  type Point,
  readPoints,
  stroke,
  union,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { noise } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, extrude } from "../../../../../tools/art/shapes/shading.ts";

/** The branches of each letter, on a grid ten high. */
const LETTERS: Record<string, string[]> = {
  O: ["3,0 1,1.2 0,4 0.2,7.5 1.5,9.5 3.3,10 5.3,8.8 6.2,6 6,2.6 4.8,0.6 3,0"],
  U: ["0,0 0,7 1,9.3 3,10 5,9.3 6,7 6,0"],
  T: ["0,0.3 6.5,0", "3.2,0 3.2,10"],
  F: ["0,10 0,0 5.4,0", "0,5 4,5"],
  H: ["0,0 0,10", "5.8,0 5.8,10", "0,5.3 5.8,4.8"],
  E: ["5.2,0 0,0 0,10 5.2,10", "0,5 4,5"],
  W: ["-0.5,-0.8 0.6,5 2.2,10 4.4,3.2 6.6,10 8.2,5 9,-0.5"],
  D: ["0,0 0.2,5 0,10", "-0.4,0 3,0.3 5.2,2 5.9,5 5.2,8 3,9.7 -0.4,10"],
  S: ["5.4,1.2 3.3,0 1.2,0.6 0.3,2.4 1.2,4.2 4.4,5.7 5.5,7.6 4.6,9.4 2.4,10 0,8.8"],
};

type Setting = readonly [letter: string, left: number, top: number];

const SMALL: Setting[] = [
  ["O", 13, 6],
  ["U", 25, 5],
  ["T", 36, 5],
  ["O", 54, 4],
  ["F", 66, 4],
  ["T", 83, 5],
  ["H", 95, 5],
  ["E", 107, 6],
];
const LARGE: Setting[] = [
  ["W", 7, 26],
  ["O", 36, 26],
  ["O", 60, 25],
  ["D", 84, 26],
  ["S", 107, 26],
];

/** Each twig runs from a letter to the leaf at its tip. */
const TWIGS: [Point, Point][] = [
  [
    [7, 30],
    [3, 19],
  ],
  [
    [9, 29],
    [15, 25],
  ],
  [
    [118, 27],
    [123, 19],
  ],
  [
    [111, 27],
    [105, 24],
  ],
  [
    [86, 27],
    [80, 21],
  ],
  [
    [47, 27],
    [53, 21],
  ],
];

function lettering(settings: Setting[], scale: number, weight: number): Figure {
  const branches = settings.flatMap(([letter, left, top]) =>
    (LETTERS[letter] ?? []).flatMap((branch) => {
      const points = readPoints(branch).map(([x, y]): Point => [left + x * scale, top + y * scale]);
      return points.slice(1).map((point, index) => stroke(points[index] ?? point, point, weight));
    }),
  );
  return union(...branches);
}

export function drawWoodsLogo(): Bitmap {
  const logo = createBitmap(128, 56);
  drawOutlined(logo, "ink", (layer) => {
    for (const [root, tip] of TWIGS) {
      fill(layer, stroke(root, tip, 1.3, 0.6), "clay");
      emboss(layer, stroke(tip, [tip[0] + 1.5, tip[1] - 3], 2.1, 0.7), "GeE");
    }
    const small = lettering(SMALL, 1.1, 1.45);
    fill(layer, extrude(small, 1), "bark");
    fill(
      layer,
      small,
      gradient(ramp("wwAA"), (_, y) => (y - 3) / 14, 0),
    );
    const large = lettering(LARGE, 2.3, 3.1);
    const grain = (x: number, y: number) => (54 - y) / 32 + (noise(x / 1.3, y / 8) - 0.5) * 0.6;
    fill(layer, extrude(large, 2), "bark");
    emboss(layer, large, "ByY", gradient(ramp("Boyyy"), grain, 0));
    // Something looks out through the two Os.
    for (const x of [43.5, 67.5]) {
      fill(layer, without(ellipse(x, 38, 5, 9), large), "ink");
      fill(layer, ellipse(x, 38, 2.6, 3.4), "frost");
      fill(layer, ellipse(x - 0.5, 38, 1.1, 2), "ink");
    }
  });
  return logo;
}
