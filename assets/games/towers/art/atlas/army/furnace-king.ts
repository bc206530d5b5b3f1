/** The crowned furnace: a round iron boiler with a red belly, a fire for a face and a key behind. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { ellipse, fill, without } from "../../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, tint } from "../../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  mapPixels,
  outline,
  type Placement,
  transpose,
} from "../../../../../../tools/art/transforms.ts";
import { type Facing, strideAt } from "./gait.ts";
import { inked, part } from "./parts.ts";

const RADIUS = 10;

function boiler(facing: Facing, step: number): Bitmap {
  const body = createBitmap(2 * RADIUS, 2 * RADIUS);
  const round = ellipse(RADIUS, RADIUS, RADIUS);
  billow(body, [[RADIUS, RADIUS, RADIUS]], ramp("ddsstl"));
  const below = (depth: number) => without(round, ellipse(RADIUS, 0, 18, depth));
  fill(body, below(13), tint(body, "dstl", "rRRo"));
  fill(body, without(below(13), below(14.2)), tint(body, "rRo", "oyY"));
  if (facing === "up") return outline(body);
  const face = part("boss-face", strideAt(step).turn);
  const lit = compose(body, [[face, facing === "right" ? 7 : 3, 4]]);
  return outline(mapPixels(lit, (pixel, x, y) => (round(x + 0.5, y + 0.5) ? pixel : 0)));
}

export function furnaceKing(facing: Facing, step: number): Bitmap {
  const { reach, lifts, bob, turn } = strideAt(step);
  const isSide = facing === "right";
  const [leg, fist, chimney] = [inked("boss-leg"), inked("boss-fist"), inked("boss-chimney")];
  const key = part("boss-key", turn);
  const trunk: Placement[] = [
    [leg, isSide ? 13 - reach * 3 : 7, 24 - lifts[0] * 2],
    [leg, isSide ? 9 + reach * 3 : 15, 24 - lifts[1] * 2],
    [chimney, 5, 4 - bob],
    [chimney, isSide ? 7 : 20, 4 - bob],
    [boiler(facing, step), 4, 5 - bob],
    [inked("crown"), isSide ? 10 : 9, 1 - bob],
  ];
  const fists: Placement[] = [
    [fist, 0, 15 + reach],
    [fist, 23, 15 - reach],
  ];
  const layers: Record<Facing, Placement[]> = {
    right: [
      [outline(transpose(key)), 0, 9 - bob],
      [fist, 22 - reach, 17],
      ...trunk,
      [fist, 6 + reach * 2, 17],
    ],
    down: [...trunk, ...fists],
    up: [...fists, ...trunk, [outline(key), 8, 11 - bob]],
  };
  return compose(createBitmap(30, 31), layers[facing]);
}

export function furnaceKingPortrait(): Bitmap {
  const head = createBitmap(14, 14);
  billow(head, [[7, 9, 7.4]], ramp("dsstl"));
  return outline(
    compose(head, [
      [part("boss-face"), 0, 4],
      [part("crown"), 2, -1],
    ]),
  );
}
