/** Whatever leaves a tower: flashes, bullets, shells and rays. Lengths are pixels. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  type Figure,
  type Point,
  polygon,
  star,
  stroke,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { layered, ovalShadow } from "../../../../art/atlases/flourishes.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frames, inked } = openSheet(new URL("shots.txt", import.meta.url));

const HEADINGS = 16;
/** The length of a piece of a line. The view relies on it. */
const SEGMENT = 8;

type Layer = [Figure, string];
type Aim = (ahead: number, aside?: number) => Point;

/** A square frame for each heading. `at` gives the point so far ahead of its middle, and aside. */
function aimed(side: number, draw: (at: Aim) => Layer[], degrees = 360): Bitmap[] {
  return sequence(HEADINGS, (heading) => {
    const at: Aim = (ahead, aside = 0) => {
      const [x, y] = swing(ahead, aside, (heading * degrees) / HEADINGS);
      return [side / 2 + x, side / 2 + y];
    };
    return layered(side, side, ...draw(at));
  });
}

const edged = (bitmaps: Bitmap[], name: string) => bitmaps.map((one) => outline(one, colour(name)));

/** A tongue of flame for each barrel, which lie so far aside. */
function muzzleFlash(size: number, barrels = [0]): Bitmap[] {
  return aimed(barrels.length > 1 ? 20 : 14, (at) => {
    const tongues = (from: number, to: number, radius: number, tip: number) =>
      union(
        ...barrels.map((aside) => {
          const back = Math.abs(aside) / 3;
          return stroke(
            at(from - back, aside),
            at(to - back, aside + (aside * to) / 9),
            radius,
            tip,
          );
        }),
      );
    return [
      [tongues(0, size * 2, size, 0.6), "orange"],
      [tongues(-0.3, size * 1.4, size * 0.75, 0.5), "lemon"],
      [tongues(-0.5, size * 0.5, size * 0.45, size * 0.45), "white"],
    ];
  });
}

/** An eight-pointed star for each radius, in colours from its edge inwards. */
function starburst(radii: number[], ...names: string[]): Bitmap[] {
  const middle = Math.ceil(Math.max(...radii)) + 0.5;
  return radii.map((radius) => {
    const layers = names.map((name, depth): Layer => {
      const size = radius * (1 - depth / (names.length + 0.6));
      const points = Array.from(
        { length: 16 },
        (_, point) => size * ([1.1, 0.45, 0.8, 0.45][point % 4] ?? 0),
      );
      return [star([middle, middle], points), name];
    });
    return layered(middle * 2, middle * 2, ...layers);
  });
}

/** A piece of a line at each slope, in stripes from the widest. Square ends let pieces join. */
function segment(...stripes: [half: number, name: string][]): Bitmap[] {
  const end = SEGMENT / 2 + 0.3;
  const stripe = (at: Aim, half: number) =>
    polygon([at(-end, -half), at(end, -half), at(end, half), at(-end, half)]);
  return aimed(11, (at) => stripes.map(([half, name]) => [stripe(at, half), name]), 180);
}

/** A puff of the flamer's jet, from the nozzle outwards. */
function jet(): Bitmap[] {
  const stages = ["Yww", "yYw", "oyYw", "oyYY", "RoyY", "Royy", "rRoy", "mrRo"];
  return stages.map((keys, stage) => {
    const puff = createBitmap(10, 10);
    billow(puff, [[5, 5, [1.6, 2.2, 2.8, 3.4, 4, 4.4, 4, 2.8][stage] ?? 0]], ramp(keys));
    return puff;
  });
}

function bolts(): Sprites {
  const sniper = aimed(12, (at) => [
    [stroke(at(-5), at(3), 0.6), "white"],
    [stroke(at(-5), at(-3.5), 1), "sky"],
    [stroke(at(2.5), at(5), 1.3, 0.4), "silver"],
  ]);
  const slayer = aimed(16, (at) => [
    [stroke(at(-7), at(3), 0.7), "gold"],
    [stroke(at(-7), at(-5), 1.4, 0.8), "red"],
    [polygon([at(1, -3.2), at(8), at(1, 3.2), at(2.4)]), "white"],
  ]);
  const skewer = aimed(20, (at) => [
    [stroke(at(-9), at(4), 0.6), "lime"],
    [stroke(at(3), at(9), 1.2, 0.45), "white"],
  ]);
  return {
    "bullet-sniper": edged(sniper, "navy"),
    "bullet-slayer": edged(slayer, "wine"),
    "bullet-skewer": edged(skewer, "pine"),
  };
}

export function shotSprites(): Sprites {
  const tracer = aimed(7, (at) => [[stroke(at(-2.5), at(2), 0.5, 0.9), "white"]]);
  return {
    ...bolts(),
    "bullet-normal": inked("cannonball"),
    "bullet-battery": inked("brass-ball"),
    "bullet-breaker": inked("spiked-ball"),
    "bullet-gun": edged(frames("pellet"), "rust"),
    "bullet-flak": edged(tracer, "blue"),
    shell: inked("shell"),
    bomb: inked("bomb"),
    fireball: edged(frames("fireball"), "wine"),
    "shell-shadow": [ovalShadow(4, 2), ovalShadow(6, 3), ovalShadow(8, 4)],
    "flash-normal": muzzleFlash(3.2),
    "flash-battery": muzzleFlash(2.3, [-5, 0, 5]),
    "flash-gun": muzzleFlash(2.1),
    "flash-mortar": starburst([5, 7], "orange", "lemon", "white"),
    "flash-frost": starburst([7, 4], "frost", "white"),
    "flash-coil": starburst([7, 5], "pink", "white"),
    flare: starburst([3, 4.5, 6, 8], "orange", "lemon", "white"),
    "beam-1": segment([1.3, "red"], [0.55, "lemon"]),
    "beam-2": segment([2, "red"], [1.2, "gold"], [0.5, "white"]),
    "beam-3": segment([3, "red"], [2.3, "gold"], [1.4, "white"]),
    "bolt-coil": segment([1.4, "violet"], [0.6, "white"]),
    "bolt-storm": segment([1.9, "violet"], [1.1, "lemon"], [0.55, "white"]),
    "bolt-jam": segment([1.6, "wine"], [0.7, "red"]),
    zap: frames("zap"),
    jet: jet(),
    blaze: edged(frames("blaze"), "rust"),
    icicle: edged(frames("icicle"), "navy"),
    snowflake: edged(frames("snowflake"), "plum"),
  };
}
