/** The Sky Admiral: an airship that wears a cocked hat, a monocle and a moustache. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  polygon,
  without,
} from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, emboss, tint } from "../../../../../../tools/art/shapes/shading.ts";
import { outline, type Placement, recolour } from "../../../../../../tools/art/transforms.ts";
import { type Facing, strideAt } from "./gait.ts";
import { assemble, facingPart, inked, part, shaped } from "./parts.ts";
import { propeller } from "./wheels.ts";

const CANVAS = ramp("mrrRRo");

/** A gas bag with these radii, and a brass rib at each of `ribs`: shares of its half length. */
function envelope(across: number, down: number, ribs: readonly number[]): Bitmap {
  return shaped(across * 2, down * 2, (bitmap) => {
    const light = (x: number, y: number) =>
      1.2 - Math.hypot(x / across - 0.7, y / down - 0.5) * 0.75;
    fill(bitmap, ellipse(across, down, across, down), gradient(CANVAS, light, 0));
    for (const rib of ribs) {
      const hoop = (radius: number) => ellipse(across, down, radius, down + 2);
      const radius = Math.abs(rib) * across;
      const onItsSide: Figure = (x) => (x - across) * rib < 0;
      fill(
        bitmap,
        without(hoop(radius), hoop(radius - 1), onItsSide),
        tint(bitmap, "mrRo", "BoyY"),
      );
    }
  });
}

function fin(width: number, height: number, corners: string): Bitmap {
  return shaped(width, height, (bitmap) => emboss(bitmap, polygon(corners), "vcC"));
}

function fromTheSide(step: number): Placement[] {
  return [
    [fin(12, 22, "1,0 6,0 12,6 12,16 6,22 1,22"), 2, 4],
    [propeller(1.5, 4, step), 8, 25],
    [inked("gondola"), 11, 26],
    [envelope(19, 10, [-0.8, -0.5, -0.2]), 4, 5],
    [fin(9, 2, "0,0 9,0 9,2 0,2"), 0, 14],
    [part("admiral-face", 1), 27, 11],
    [inked("bicorne"), 19, 1 - strideAt(step).bob],
  ];
}

function endOn(facing: Facing, step: number): Placement[] {
  const { bob, turn } = strideAt(step);
  const engine = shaped(6, 6, (bitmap) => billow(bitmap, [[3, 3, 3.2]], ramp("BoyY")));
  const hat = facing === "up" ? recolour(part("bicorne"), "wlRt", "cvvv") : part("bicorne");
  return [
    [fin(36, 6, "0,3 18,0 36,3 36,6 0,6"), 3, 13],
    [outline(facingPart("gondola", facing)), 15, 26],
    [envelope(13, 11, [-0.8, 0.8]), 8, 4],
    ...[1, 35].flatMap((left): Placement[] => [
      [engine, left, 17],
      [propeller(3.5, 4, step + left), left - 1, 16],
    ]),
    [outline(hat), 11, 1 - bob],
    facing === "up" ? [inked("boss-key", turn), 15, 14] : [part("admiral-face"), 14, 12],
  ];
}

export function skyAdmiral(facing: Facing, step: number): Bitmap {
  return assemble(44, 34, facing === "right" ? fromTheSide(step) : endOn(facing, step));
}

export function skyAdmiralPortrait(): Bitmap {
  return inked("admiral-portrait");
}
