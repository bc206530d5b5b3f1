/** The Phantom Coach: a skeleton horse, a Shade on the box, and a face in the green-lit window. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import {
  ellipse,
  fill,
  type Point,
  polygon,
  rectangle,
  stroke,
  without,
} from "../../../../../../tools/art/shapes/figures.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import type { Placement } from "../../../../../../tools/art/transforms.ts";
import { layered } from "../../../../../art/atlases/flourishes.ts";
import { type Facing, phaseAt, strideAt } from "./gait.ts";
import { assemble, inked, part, shaped } from "./parts.ts";
import { tyre, wheel } from "./wheels.ts";

/** Wider at the shoulder than at the floor, under a curved roof with silver finials. */
function cabin(width: number): Bitmap {
  return shaped(width, 20, (bitmap) => {
    const walls = polygon(`1,6 ${width - 1},6 ${width - 1},15 ${width - 4},20 4,20 1,15`);
    emboss(bitmap, walls, "npP");
    emboss(bitmap, without(ellipse(width / 2, 6, width / 2, 5), rectangle(0, 6, width, 6)), "pPq");
    fill(bitmap, rectangle(0, 6, width, 1), (x) => colour(x < width / 2 ? "silver" : "steel"));
    for (const left of [0, width - 1]) fill(bitmap, rectangle(left, 2, 1, 4), "silver");
    fill(bitmap, rectangle(3, 17, width - 6, 1), "steel");
  });
}

function hooves(step: number, isSide: boolean): Bitmap {
  return shaped(12, 6, (bitmap) => {
    for (const [index, hip] of (isSide ? [3, 8] : [4, 8]).entries()) {
      const swing = Math.sin(phaseAt(step) + index * Math.PI);
      const hoof: Point = isSide ? [hip + swing * 2.5, 5] : [hip, 4 + swing * 1.5];
      fill(bitmap, stroke([hip, 0], hoof, 0.8), "silver");
      fill(bitmap, ellipse(...hoof, 1.2), "lime");
    }
  });
}

/** The shaft runs to the horse's shoulder, and the reins to its mouth. */
function harness(step: number): Bitmap {
  const { bob } = strideAt(step);
  return layered(
    20,
    14,
    [stroke([0, 12], [12, 12 + bob], 1.2), "ink"],
    [stroke([0, 11.5], [12, 11.5 + bob]), "steel"],
    [stroke([6, 0], [17, 5 + bob]), "silver"],
  );
}

function fromTheSide(step: number): Placement[] {
  const { bob, turn } = strideAt(step);
  return [
    [harness(step), 20, 13],
    [hooves(step, true), 26, 26],
    [inked("horse"), 28, 11 + bob],
    [cabin(22), 2, 5 - bob],
    [inked("coachman"), 22, 4 - bob],
    ...[6, 15].map((left): Placement => [part("coach-window", turn), left, 13 - bob]),
    [inked("coach-lamp", turn), 0, 11 - bob],
    [wheel(5, step, "tlP"), 1, 22],
    [wheel(4, step, "tlP"), 16, 24],
  ];
}

function endOn(facing: Facing, step: number): Placement[] {
  const { bob, turn } = strideAt(step);
  const isLeaving = facing === "up";
  const drop = isLeaving ? 5 : 0;
  const coachman: Placement = [inked("coachman"), 18, (isLeaving ? 4 : 1) - bob];
  const body: Placement[] = [
    ...[9, 33].map((left): Placement => [tyre(10, step, "lts"), left, 17 + drop]),
    [cabin(24), 10, 4 + drop - bob],
    ...[6, 35].map((left): Placement => [inked("coach-lamp", turn), left, 9 + drop - bob]),
    ...[13, 26].map((left): Placement => [part("coach-window", turn), left, 12 + drop - bob]),
  ];
  if (isLeaving) return [coachman, ...body, [inked("boss-key", turn), 16, 24 - bob]];
  return [...body, coachman, [hooves(step, false), 16, 26], [inked("horse", 1), 17, 13 + bob]];
}

export function phantomCoach(facing: Facing, step: number): Bitmap {
  return assemble(46, 34, facing === "right" ? fromTheSide(step) : endOn(facing, step));
}

export function phantomCoachPortrait(): Bitmap {
  return inked("phantom-portrait");
}
