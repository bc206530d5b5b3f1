/** The wordmark: TANK in riveted gold plate, over BATTLE stencilled on a length of track. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  type Point,
  place,
  polygon,
  rectangle,
  stroke,
  union,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, extrude } from "../../../../../tools/art/shapes/shading.ts";

/** Each letter is 28 by 28. */
const PLATES: { shape: Figure; rivets: Point[] }[] = [
  {
    shape: polygon(
      "0,0 28,0 28,11 23,11 23,8 19,8 19,22 22,22 22,28 6,28 6,22 9,22 9,8 5,8 5,11 0,11",
    ),
    rivets: [
      [2, 3],
      [13, 3],
      [24, 3],
      [13, 13],
      [13, 23],
    ],
  },
  {
    shape: without(
      polygon("7,0 21,0 28,21 28,28 18,28 17,23 11,23 10,28 0,28 0,21"),
      polygon("13,8 15,8 17,16 11,16"),
    ),
    rivets: [
      [13, 3],
      [6, 13],
      [20, 13],
      [4, 23],
      [22, 23],
    ],
  },
  {
    shape: polygon("0,0 10,0 19,12 19,0 28,0 28,28 18,28 9,16 9,28 0,28"),
    rivets: [
      [3, 3],
      [22, 3],
      [13, 13],
      [3, 23],
      [22, 23],
    ],
  },
  {
    shape: polygon(
      "0,0 9,0 9,10 12,10 18,0 28,0 28,2 20,14 28,25 28,28 18,28 12,18 9,18 9,28 0,28",
    ),
    rivets: [
      [3, 3],
      [20, 3],
      [13, 13],
      [3, 23],
      [20, 23],
    ],
  },
];

/** Each letter is 12 by 12, with the gaps that a stencil leaves. */
const STENCIL_B = union(
  rectangle(0, 0, 4, 12),
  polygon("5,0 10,0 12,2 12,4.5 10.5,6 12,7.5 12,10 10,12 5,12 5,10 8,10 8,7 5,7 5,5 8,5 8,2 5,2"),
);
const STENCIL_A = union(
  polygon("4,0 8.5,0 12.5,12 8,12 7.5,10 4,10 4.5,8 7,8"),
  polygon("3,2 5,5.5 3,12 -0.5,12"),
);
const STENCIL_T = union(
  rectangle(4, 0, 4, 12),
  polygon("0,0 3,0 3,3 0,5"),
  polygon("9,0 12,0 12,5 9,3"),
);
const STENCIL_L = union(rectangle(0, 0, 4, 12), polygon("5,9 9,9 11,7 11,12 5,12"));
const STENCIL_E = union(
  rectangle(0, 0, 4, 12),
  rectangle(5, 0, 7, 3),
  rectangle(5, 5, 4, 2),
  rectangle(5, 9, 7, 3),
);
const BATTLE = [STENCIL_B, STENCIL_A, STENCIL_T, STENCIL_T, STENCIL_L, STENCIL_E];

export function drawTanksLogo(): Bitmap {
  const logo = createBitmap(128, 56);
  drawOutlined(logo, "ink", drawTrack);
  drawOutlined(logo, "ink", drawPlates);
  return logo;
}

function drawPlates(layer: Bitmap): void {
  const sheen = gradient(ramp("YYYyyyyyo"), (x, y) => (y - 1 + Math.sin(x / 9)) / 27, 0);
  PLATES.forEach(({ shape, rivets }, index) => {
    const left = ([5, 33, 64, 95] as const)[index] ?? 0;
    const plate = place(shape, left, 1);
    fill(layer, extrude(plate, 3), "wine");
    fill(layer, extrude(plate, 2), "rust");
    emboss(layer, plate, "oyw", sheen);
    for (const [x, y] of rivets) {
      fill(layer, rectangle(left + x, 1 + y, 2, 2), "rust");
      fill(layer, rectangle(left + x, 1 + y, 1, 1), "white");
    }
  });
}

function drawTrack(layer: Bitmap): void {
  const band = (radius: number) => stroke([12, 44], [116, 44], radius);
  const links: Figure = (x, y) =>
    (Math.abs(x - 64) < 54 ? Math.floor(x + 2) : Math.floor(y + 2)) % 5 < 4;
  fill(layer, band(10), "slate");
  emboss(layer, (x, y) => band(11)(x, y) && !band(8)(x, y) && links(x, y), "dst");
  fill(layer, band(8), "night");
  for (const x of [12, 116]) {
    emboss(layer, ellipse(x, 44, 6.2), "stl");
    fill(layer, ellipse(x, 44, 3.8), "slate");
    emboss(layer, ellipse(x, 44, 2.2), "oyY");
  }
  const word = union(...BATTLE.map((letter, index) => place(letter, 23 + index * 14, 38)));
  fill(
    layer,
    word,
    gradient(ramp("wwll"), (_, y) => (y - 38) / 11, 0),
  );
}
