/** Chapter 1: broad oaks, with a low sun behind them. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { orb, sky } from "./air.ts";
import { bank, clump, crown, fern, vine } from "./foliage.ts";
import { hazed } from "./haze.ts";
import { blank, eaves, type Forest, fronds } from "./layers.ts";
import { createDice, spread } from "./strokes.ts";
import { bough, hollow, trunk } from "./timber.ts";

export function evening(): Forest {
  const forest = {
    sky: sky("oyyYYw"),
    orb: orb(17, "ww"),
    ridge: ridge(),
    far: far(),
    middle: middle(),
    near: near(),
    eaves: eaves("fg", 11),
    fronds: fronds("gf"),
  };
  return hazed(forest, [
    ["lemon", 0.34],
    ["sand", 0.2],
    ["sand", 0.22],
  ]);
}

function ridge(): Bitmap {
  const layer = blank.ridge();
  const dice = createDice(12);
  bank(layer, 30, 16, "Q");
  const hill = bank(layer, 52, 10, "a", 3);
  spread(layer, 46, dice, (x) => clump(layer, [x, hill(x)], dice(5, 10), "a"));
  return layer;
}

function far(): Bitmap {
  const layer = blank.far();
  const dice = createDice(13);
  spread(layer, 5, dice, (x, index) => {
    const top = index % 2 ? dice(62, 80) : dice(34, 48);
    trunk(layer, { x, top: Math.round(top), foot: 140, radius: dice(2, 3.4), keys: "B" });
    for (const side of [-1, 1]) bough(layer, [x, top + 30], [x + side * 13, top + 6], 1.6, "B");
    crown(layer, [x, top], dice(20, 26), "Ba", dice);
  });
  const floor = bank(layer, 124, 4, "G");
  spread(layer, 14, dice, (x) => clump(layer, [x, floor(x)], dice(9, 18), "Ge"));
  return layer;
}

function middle(): Bitmap {
  const layer = blank.middle();
  const dice = createDice(14);
  spread(layer, 4, dice, (x) => {
    const top = Math.round(dice(46, 64));
    for (const side of [-1, 1]) {
      const tip: Point = [x + side * dice(28, 40), top + dice(4, 26)];
      bough(layer, [x, tip[1] + dice(34, 50)], tip, 4, "hh");
      crown(layer, tip, dice(19, 25), "hGe", dice);
    }
    trunk(layer, { x, top, foot: 212, radius: dice(6, 9), keys: "hhB", sway: 4 });
    crown(layer, [x, top - 6], dice(38, 44), "hGe", dice);
  });
  const floor = bank(layer, 206, 4, "g");
  spread(layer, 19, dice, (x) => clump(layer, [x, floor(x)], dice(11, 22), "ghG"));
  return layer;
}

function near(): Bitmap {
  const layer = blank.near();
  const dice = createDice(15);
  for (const [x, radius, side] of [
    [70, 18, 1],
    [330, 13, -1],
  ] as const) {
    const tip: Point = [x + side * 66, 34];
    bough(layer, [x, 78], tip, 7, "ub");
    bough(layer, [x, 52], [x - side * 40, 24], 5, "ub");
    const middleAt = trunk(layer, { x, top: 0, foot: 206, radius, keys: "uubB", sway: 5 });
    if (side > 0) hollow(layer, [middleAt(104), 104], 4, "kub");
    for (const offset of [-22, 4, 19]) vine(layer, [tip[0] + offset, 40], dice(22, 50), "g");
    crown(layer, tip, 32, "fgG", dice);
    clump(layer, [x - side * 44, 22], 20, "fgG");
  }
  const floor = bank(layer, 200, 4, "f");
  spread(layer, 7, dice, (x) => fern(layer, [x, floor(x)], dice(20, 28), "g"));
  spread(layer, 15, dice, (x) => clump(layer, [x, floor(x)], dice(12, 22), "fg"));
  return layer;
}
