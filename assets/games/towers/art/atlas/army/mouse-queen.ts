/** The Mouse Queen: a hooped gown on castors, with a mouse hole in it from which her litters run. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import {
  ellipse,
  fill,
  rectangle,
  stroke,
  union,
  without,
} from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, tint } from "../../../../../../tools/art/shapes/shading.ts";
import {
  flipHorizontally,
  outline,
  type Placement,
} from "../../../../../../tools/art/transforms.ts";
import { type Facing, phaseAt, STEPS, strideAt } from "./gait.ts";
import { assemble, facingPart, inked, part, shaped } from "./parts.ts";
import { wheel } from "./wheels.ts";

function ear(facing: Facing): Bitmap {
  return shaped(9, 9, (bitmap) => {
    billow(bitmap, [[4.5, 4.5, 4.6]], ramp("stll"));
    if (facing !== "up") billow(bitmap, [[4.5, 4.8, 3.1]], ramp("QQqq"));
  });
}

function gown(step: number): Bitmap {
  const sway = Math.sin(phaseAt(step));
  return shaped(26, 15, (bitmap) => {
    const bell = without(ellipse(13, 13, 13, 14), rectangle(0, 15, 26, 1));
    fill(
      bitmap,
      bell,
      gradient(ramp("mrRRo"), (x, y) => 1.1 - x / 30 - y / 50, 0),
    );
    for (const hem of [-8, 8]) {
      fill(bitmap, stroke([13 + hem / 3, 0], [13 + hem + sway, 13]), tint(bitmap, "mrRo", "ooyY"));
    }
    // Ermine, whose spots travel round as she rolls.
    fill(
      bitmap,
      (x, y) => y > 12 && bell(x, y),
      (x, y) => {
        if (y === 13 && (x + step) % STEPS === 0) return colour("ink");
        return colour(y === 14 || x > 20 ? "silver" : "white");
      },
    );
  });
}

function ruff(): Bitmap {
  return shaped(18, 5, (bitmap) =>
    fill(bitmap, ellipse(9, 2.5, 9, 2.7), (x) => colour(x % 2 ? "white" : "silver")),
  );
}

function tail(step: number): Bitmap {
  const tip = 3 + Math.sin(phaseAt(step)) * 2;
  return shaped(8, 14, (bitmap) => {
    const curl = union(
      stroke([7, 13], [2, 10], 0.9),
      stroke([2, 10], [3, 5], 0.9),
      stroke([3, 5], [tip, 1], 0.8, 0.6),
    );
    fill(bitmap, curl, "pink");
  });
}

export function mouseQueen(facing: Facing, step: number): Bitmap {
  const { bob, reach, turn } = strideAt(step);
  const isSide = facing === "right";
  const castors = [7, 22].map((left): Placement => [wheel(2.5, step, "oyY"), left, 30]);
  const skirt: Placement[] = [...castors, [gown(step), 4, 17], [ruff(), 8, 15]];
  const head: Placement[] = [
    [ear(facing), isSide ? 16 : 21, 2 - bob],
    [ear(facing), isSide ? 7 : 4, 2 - bob],
    [outline(facingPart("queen-head", facing)), isSide ? 13 : 10, 7 - bob],
    [inked("queen-crown"), isSide ? 15 : 13, 3 - bob],
  ];
  const hole = part("mouse-hole", turn >> 1);
  const sceptre: Placement = [inked("queen-sceptre"), facing === "up" ? 0 : 28, 14 + reach];
  const layers: Record<Facing, Placement[]> = {
    right: [[tail(step), 0, 15], ...skirt, [hole, 19, 26], sceptre, ...head],
    down: [[tail(step), 0, 15], ...skirt, [hole, 14, 26], ...head, sceptre],
    up: [
      sceptre,
      ...skirt,
      ...head,
      [inked("boss-key", turn), 11, 20],
      [flipHorizontally(tail(step)), 24, 18],
    ],
  };
  return assemble(36, 37, layers[facing]);
}

export function mouseQueenPortrait(): Bitmap {
  return assemble(16, 16, [
    [inked("queen-ear"), 0, 0],
    [inked("queen-ear"), 9, 0],
    [inked("queen-head", 1), 0, 3],
    [inked("queen-crown"), 4, 0],
  ]);
}
