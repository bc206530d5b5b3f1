/** Chapter 2: birches in their last red leaves, under mountains and a sinking sun. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { orb, sky } from "./air.ts";
import { bank, clump, crown, fern, fir, vine } from "./foliage.ts";
import { hazed } from "./haze.ts";
import { blank, eaves, type Forest, fronds } from "./layers.ts";
import { createDice, spread } from "./strokes.ts";
import { bough, trunk } from "./timber.ts";

export function dusk(): Forest {
  const forest = {
    sky: sky("npPPqQY", 0.001),
    orb: orb(23, "YY"),
    ridge: ridge(),
    far: far(),
    middle: middle(),
    near: near(),
    eaves: eaves("nm", 21),
    fronds: fronds("pk"),
  };
  return hazed(forest, [
    ["pink", 0.2],
    ["violet", 0.16],
    ["violet", 0.08],
  ]);
}

function ridge(): Bitmap {
  const layer = blank.ridge();
  const dice = createDice(22);
  bank(layer, 48, 20, "P", 3);
  const hill = bank(layer, 72, 10, "p");
  spread(layer, 90, dice, (x) => fir(layer, [x, hill(x) - dice(6, 14)], 18, "p"));
  return layer;
}

function far(): Bitmap {
  const layer = blank.far();
  const dice = createDice(23);
  spread(layer, 13, dice, (x, index) => {
    const height = index % 4 === 0 ? dice(62, 84) : dice(26, 48);
    fir(layer, [x, 138 - height], height, "nnp");
  });
  bank(layer, 134, 3, "n");
  return layer;
}

function middle(): Bitmap {
  const layer = blank.middle();
  const dice = createDice(24);
  spread(layer, 7, dice, (x) => {
    const top = Math.round(dice(34, 62));
    for (const side of [-1, 1]) {
      const tip: Point = [x + side * dice(14, 24), top + dice(14, 44)];
      bough(layer, [x, tip[1] + 26], tip, 1.8, "p");
      clump(layer, tip, dice(10, 15), "mrq");
    }
    trunk(layer, { x, top, foot: 216, radius: dice(2.6, 4.4), keys: "pds", isBirch: true });
    crown(layer, [x, top - 2], dice(22, 28), "mrq", dice);
  });
  const floor = bank(layer, 210, 4, "n");
  spread(layer, 21, dice, (x) => clump(layer, [x, floor(x)], dice(10, 19), "np"));
  return layer;
}

function near(): Bitmap {
  const layer = blank.near();
  const dice = createDice(25);
  for (const [x, radius, side] of [
    [90, 12, 1],
    [122, 6, 1],
    [370, 10, -1],
  ] as const) {
    const tip: Point = [x + side * radius * 4.4, dice(32, 42)];
    bough(layer, [x, tip[1] + 40], tip, radius / 2.6, "np");
    trunk(layer, { x, top: 0, foot: 210, radius, keys: "nnpp", sway: 4 });
    for (const offset of [-10, 9]) vine(layer, [tip[0] + offset, tip[1]], dice(24, 44), "m");
    crown(layer, tip, 14 + radius, "nmr", dice);
  }
  const floor = bank(layer, 202, 4, "n");
  spread(layer, 11, dice, (x) => fern(layer, [x, floor(x) + 2], dice(16, 27), "n"));
  return layer;
}
