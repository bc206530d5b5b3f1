/** The abilities' icons, and what they put on the field. Lengths are pixels. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { fill, stroke } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  mapPixels,
  outline,
  type Placement,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frame, inked } = openSheet(new URL("abilities.txt", import.meta.url));

/** The side of a barricade's frame. */
const SIDE = 28;
const STAGES_OF_WEAR = 3;
const STAGES_OF_COLLAPSE = 4;

/** A shell at (x, y), whose flame trails up and to the right. */
function drawMeteor(target: Bitmap, x: number, y: number, radius: number, tail: number): void {
  for (const [index, name] of ["red", "orange", "lemon"].entries()) {
    const length = tail * (1 - index * 0.2);
    fill(
      target,
      stroke([x + 0.4, y - 0.8], [x + length / 2, y - length], radius + 1 - index * 0.7, 0.5),
      name,
    );
  }
  billow(target, [[x, y, radius]], ramp("ndstl"));
}

function meteor(flicker: number): Bitmap {
  const bitmap = createBitmap(12, 20);
  drawMeteor(bitmap, 4, 16, 3, 12 + flicker * 3);
  return outline(bitmap);
}

function barrageIcon(): Bitmap {
  const icon = createBitmap(16, 16);
  drawMeteor(icon, 2.2, 6, 1.8, 5.5);
  drawMeteor(icon, 13, 13.5, 1.8, 5.5);
  drawMeteor(icon, 6, 12.5, 3.3, 12);
  return outline(icon);
}

/** Knocks more chips out of a piece at each stage of wear. */
function chipped(piece: Bitmap, wear: number, seed: number): Bitmap {
  const isLost = (x: number, y: number) => random((x >> 1) + seed * 9, y >> 1) < wear * 0.13;
  return mapPixels(piece, (pixel, x, y) => (isLost(x, y) ? 0 : pixel));
}

/** Its pieces are listed from back to front. It wears, and then flies apart. */
function barricade(pieces: [name: string, left: number, top: number][]): Bitmap[] {
  const assemble = (parts: Placement[]) => compose(createBitmap(SIDE, SIDE), parts);
  const standing = sequence(STAGES_OF_WEAR, (wear) =>
    assemble(
      pieces.map(([name, left, top], index) => [
        outline(chipped(frame(name), wear, index)),
        left,
        top,
      ]),
    ),
  );
  const collapsing = sequence(STAGES_OF_COLLAPSE, (stage) =>
    assemble(
      Array.from({ length: 12 - stage * 2 }, (_, index) => {
        const [across, down] = [random(index, 1) * 2 - 1, random(index, 2)];
        const top = 5 + down * (12 - stage * 2) + stage ** 2 * 1.2;
        return [
          outline(frame("splinter", index)),
          Math.round(11 + across * (7 + stage)),
          Math.round(top),
        ];
      }),
    ),
  );
  return [...standing, ...collapsing];
}

export function abilitySprites(): Sprites {
  return {
    "icon-barrage": [barrageIcon()],
    "icon-barricade": inked("icon-barricade"),
    "icon-rally": inked("icon-rally"),
    meteor: sequence(2, meteor),
    "barricade-front": barricade([
      ["stake", 6, 7],
      ["stake", 11, 6],
      ["stake", 17, 7],
      ["rail", 4, 12],
    ]),
    "barricade-side": barricade([
      ["stake", 8, 2],
      ["stake", 15, 2],
      ["stake", 8, 11],
      ["stake", 15, 11],
      ["rail-end-on", 11, 5],
    ]),
  };
}
