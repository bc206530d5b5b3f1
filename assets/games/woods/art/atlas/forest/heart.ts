/** Chapter 4: the dead heart of the wood, against a red glow that shows Fear's outline. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { orb, sky } from "./air.ts";
import { bank } from "./foliage.ts";
import { hazed } from "./haze.ts";
import { blank, type Forest, fronds } from "./layers.ts";
import { createDice, spread } from "./strokes.ts";
import { trunk, twigs } from "./timber.ts";

export function heart(): Forest {
  const forest = {
    sky: sky("kpmrrRo", 0.001),
    orb: orb(38, "rR"),
    ridge: deadTrees(blank.ridge(), { count: 16, floor: 66, height: 14, keys: "m" }),
    far: deadTrees(blank.far(), { count: 3, floor: 138, height: 36, keys: "n" }),
    middle: deadTrees(createBitmap(470, 224), { count: 4, floor: 180, height: 66, keys: "kn" }),
    near: brambles(),
    eaves: hangingTwigs(),
    fronds: fronds("nk"),
  };
  return hazed(forest, [
    ["rust", 0.2],
    ["plum", 0.16],
    ["ink", 0],
  ]);
}

function deadTrees(
  layer: Bitmap,
  { count, floor, height, keys }: { count: number; floor: number; height: number; keys: string },
): Bitmap {
  const dice = createDice(height);
  const radius = height / 9;
  spread(layer, count, dice, (x) => {
    const top = Math.round(floor - height * dice(0.8, 1.3));
    trunk(layer, { x, top, foot: floor + 6, radius, keys, sway: radius });
    for (const angle of [dice(-0.9, -0.4), dice(0.2, 0.8)]) {
      const growth = { length: height * 0.55, radius: radius * 0.7, forks: height > 20 ? 3 : 1 };
      twigs(layer, [x, top + radius / 2], { ...growth, angle, keys }, dice);
    }
  });
  bank(layer, floor, 4, keys.charAt(0));
  return layer;
}

function brambles(): Bitmap {
  const layer = createBitmap(254, 90);
  const dice = createDice(44);
  spread(layer, 13, dice, (x) => {
    const growth = { angle: dice(-0.7, 0.7), length: dice(9, 17), radius: 2, forks: 2 };
    twigs(layer, [x, 46], { ...growth, keys: "k" }, dice);
  });
  bank(layer, 42, 3, "k");
  return layer;
}

function hangingTwigs(): Bitmap {
  const layer = createBitmap(254, 44);
  const dice = createDice(45);
  spread(layer, 8, dice, (x) => {
    const growth = { angle: Math.PI + dice(-0.4, 0.9), length: dice(10, 18), radius: 3, forks: 2 };
    twigs(layer, [x, -3], { ...growth, keys: "k" }, dice);
  });
  return layer;
}
