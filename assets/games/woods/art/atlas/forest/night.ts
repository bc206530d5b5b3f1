/** Chapter 3: tall firs and old, mossy trunks under a full moon. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { orb, sky } from "./air.ts";
import { bank, clump, fern, fir, vine } from "./foliage.ts";
import { hazed } from "./haze.ts";
import { blank, eaves, type Forest, fronds } from "./layers.ts";
import { createDice, spread } from "./strokes.ts";
import { bough, hollow, trunk, twigs } from "./timber.ts";

export function night(): Forest {
  const forest = {
    sky: sky("nnvvcc", 0.005),
    orb: orb(19, "lw"),
    ridge: ridge(),
    far: far(),
    middle: middle(),
    near: near(),
    eaves: eaves("kf", 31),
    fronds: fronds("vk"),
  };
  return hazed(forest, [
    ["sky", 0.12],
    ["blue", 0.14],
    ["blue", 0.12],
  ]);
}

function ridge(): Bitmap {
  const layer = blank.ridge();
  const dice = createDice(32);
  const hill = bank(layer, 44, 18, "v");
  spread(layer, 100, dice, (x) => fir(layer, [x, hill(x) - dice(6, 15)], 20, "v"));
  return layer;
}

function far(): Bitmap {
  const layer = blank.far();
  const dice = createDice(33);
  spread(layer, 10, dice, (x, index) => {
    const height = index % 3 === 0 ? dice(80, 110) : dice(40, 64);
    fir(layer, [x, 142 - height], height, "nnv");
  });
  bank(layer, 136, 3, "n");
  return layer;
}

function middle(): Bitmap {
  const layer = blank.middle();
  const dice = createDice(34);
  spread(layer, 5, dice, (x) => {
    const [top, height] = [dice(2, 40), dice(105, 130)];
    const shape = { x, top: Math.round(top + 70), foot: 214, radius: dice(4, 6), sway: 0 };
    for (const side of [-1, 1]) {
      const y = top + height + dice(12, 34);
      bough(layer, [x, y], [x + side * dice(12, 20), y - 5], 1.6, "k");
    }
    trunk(layer, { ...shape, keys: "kkv" });
    fir(layer, [x, top], height, "kfv");
  });
  const floor = bank(layer, 208, 4, "k");
  spread(layer, 18, dice, (x) => clump(layer, [x, floor(x)], dice(10, 20), "kf"));
  return layer;
}

function near(): Bitmap {
  const layer = blank.near();
  const dice = createDice(35);
  for (const [x, radius, side] of [
    [110, 19, -1],
    [380, 13, 1],
  ] as const) {
    const fork: Point = [x + side * 44, 58];
    const growth = { angle: side * 1.2, length: 22, radius: 2.6, forks: 2, keys: "kv" };
    bough(layer, [x, 84], fork, 7, "kv");
    twigs(layer, fork, growth, dice);
    twigs(layer, [x, 62], { ...growth, angle: -side, length: 34, radius: 5 }, dice);
    for (const reach of [27, 36, 45])
      vine(layer, [x + side * reach, 104 - reach], dice(14, 40), "f");
    const middleAt = trunk(layer, { x, top: 0, foot: 206, radius, keys: "kknv", sway: 8 });
    if (side < 0) hollow(layer, [middleAt(110), 110], 5, "knv");
  }
  const floor = bank(layer, 202, 4, "k");
  spread(layer, 10, dice, (x) => fern(layer, [x, floor(x) + 2], dice(18, 28), "k"));
  return layer;
}
