/** The tin animals. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import {
  outline,
  type Placement,
  recolour,
  transpose,
} from "../../../../../../tools/art/transforms.ts";
import { type Facing, STEPS, strideAt } from "./gait.ts";
import { assemble, facingPart, inked, part } from "./parts.ts";
import { tyre, wheel } from "./wheels.ts";

export function tortoise(facing: Facing, step: number): Bitmap {
  const { reach, lifts, bob } = strideAt(step);
  const [shell, leg] = [facingPart("tortoise", facing), part("tortoise-leg")];
  const head = outline(facingPart("tortoise-head", facing));
  const isSide = facing === "right";
  const legs: Placement[] = [
    [leg, isSide ? 2 + reach : 2, 12 - lifts[0]],
    [leg, isSide ? 9 - reach : 13, 12 - lifts[1]],
  ];
  const heads: Record<Facing, Placement> = {
    right: [head, 11 + Math.max(reach, 0), 5],
    down: [head, 5, 7 + bob],
    up: [head, 7 + reach, 9],
  };
  const body: Placement = [shell, isSide ? 0 : 2, 1 - bob];
  return outline(assemble(18, 14, [...legs, body, heads[facing]]));
}

/** With its neck drawn in, so that it is no wider than an icon may be. */
export function tortoisePortrait(): Bitmap {
  const leg = part("tortoise-leg");
  return outline(
    assemble(14, 13, [
      [leg, 1, 11],
      [leg, 7, 11],
      [part("tortoise"), 0, 0],
      [inked("tortoise-head"), 8, 5],
    ]),
  );
}

/** It bounces on one spring, and its ears trail as it rises. */
export function hare(facing: Facing, step: number): Bitmap {
  const top = 4 - ([0, 2, 4, 4, 3, 1][step] ?? 0);
  const trailing = step === 1 || step === 2 ? 1 : 0;
  const isSide = facing === "right";
  const ears = part("hare-ears", (isSide ? 0 : 2) + trailing);
  return outline(
    assemble(12, 17, [
      [part("hare-spring"), isSide ? 2 : 3, 12],
      [facing === "up" ? recolour(ears, "q", "l") : ears, 2 + (isSide ? 1 : 0), top],
      [facingPart("hare", facing), isSide ? 1 : 2, top + 5],
    ]),
  );
}

export function harePortrait(): Bitmap {
  return outline(
    assemble(11, 14, [
      [part("hare-spring"), 1, 11],
      [part("hare-ears"), 2, -1],
      [part("hare"), 0, 4],
    ]),
  );
}

export function mouse(facing: Facing, step: number): Bitmap {
  const hop = step % 3 === 0 ? 1 : 0;
  const tail = part("mouse-tail", step);
  const key = part("mouse-key", step < STEPS / 2 ? 0 : 1);
  const body = facingPart("mouse", facing);
  const layers: Record<Facing, Placement[]> = {
    right: [
      [tail, 0, 4 - hop],
      [key, 2, 2 - hop],
      [body, 3, 3 - hop],
    ],
    down: [
      [key, 4, 1 - hop],
      [body, 2, 3 - hop],
    ],
    up: [
      [body, 2, 1 - hop],
      [transpose(tail), 3, 5 - hop],
      [key, 4, 2 - hop],
    ],
  };
  return outline(assemble(11, 8, layers[facing]));
}

export function mousePortrait(): Bitmap {
  return inked("mouse-portrait");
}

/** It butts the air once in each cycle. */
export function ram(facing: Facing, step: number): Bitmap {
  const butt = [0, 0, 0, 2, 2, 1][step] ?? 0;
  const hull = outline(facingPart("ram", facing));
  const head = outline(facingPart("ram-head", facing));
  const roller = wheel(2.5, step, "stY");
  const tracks = [2, 18].map((left): Placement => [tyre(8, step, "lsd"), left, 9]);
  const layers: Record<Facing, Placement[]> = {
    right: [
      [hull, 0, 3],
      [roller, 0, 12],
      [roller, 8, 12],
      [head, 8 + butt, 2],
    ],
    down: [...tracks, [hull, 4, 1], [head, 2, 6 + butt]],
    up: [[head, 2, 2 - butt], ...tracks, [hull, 4, 6]],
  };
  return assemble(24, 19, layers[facing]);
}

export function ramPortrait(): Bitmap {
  return inked("ram-portrait");
}
