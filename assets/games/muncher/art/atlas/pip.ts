/** Pip the dormouse: running, chomping, waiting, caught and cheering. */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, fill, stroke, union } from "../../../../../tools/art/shapes/figures.ts";
import { outline, rotate } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import {
  assemble,
  beat,
  bounce,
  feet,
  forEachSeat,
  type Limb,
  STRIDE,
  VIEWS,
  type Viewpoint,
} from "./puppet.ts";

const { frame } = openSheet(new URL("pip.txt", import.meta.url));

const Mouth = { shut: 0, open: 1, full: 2 };
const Face = { startled: 0, dizzy: 1, cheering: 2 };
const CHOMP = [Mouth.open, Mouth.open, Mouth.shut, Mouth.full, Mouth.full, Mouth.shut];

const foot = frame("foot");
const STANDING: Limb[] = [
  [foot, -3, 0],
  [foot, 3, 0],
];

function pose(view: Viewpoint, body: Bitmap, legs: Limb[], lift: number, wag: number): Bitmap {
  const trunk: Limb = [body, view === "side" ? 1 : 0, 1 + lift];
  const tail = frame("tail", wag);
  if (view === "up") return assemble([...legs, trunk, [tail, beat([-1, 0, 1], wag), lift]]);
  return assemble([[tail, -8, 4 + lift], trunk, ...legs]);
}

function run(view: Viewpoint, mouths: readonly number[]): Bitmap[] {
  return sequence(STRIDE, (step) =>
    pose(view, frame(view, beat(mouths, step)), feet(foot, view, step), bounce(step), step >> 1),
  );
}

function idle(view: Viewpoint): Bitmap[] {
  return sequence(8, (step) => {
    const body = frame(view, step === 5 || step === 7 ? Mouth.full : Mouth.shut);
    return pose(view, body, STANDING, 0, step);
  });
}

function squash(body: Bitmap, height: number): Bitmap {
  return paint(body.width, height, (x, y) =>
    getPixel(body, x, Math.floor(((y + 0.5) * body.height) / height)),
  );
}

/** A start, a somersault, and a flop. */
function caught(): Bitmap[] {
  const [startled, dizzy] = [frame("face", Face.startled), frame("face", Face.dizzy)];
  const flat = (height: number) =>
    assemble([
      [frame("tail", 1), -9, 0],
      [squash(dizzy, height), 0, 0],
      [foot, -5, 0],
      [foot, 5, 0],
    ]);
  return [
    ...[0, 2, 2].map((lift) => pose("down", startled, STANDING, lift, 2)),
    ...[5, 7, 7, 4].map((up, turn) => assemble([[rotate(startled, (turn + 1) % 4), 0, up]])),
    ...[9, 13, 11, 13].map(flat),
  ];
}

function cheer(): Bitmap[] {
  return [0, 3, 5, 6, 4, 1].map((up, step) =>
    assemble([
      [frame("tail", step), -8, 4 + up],
      [frame("face", Face.cheering), 0, 1 + up],
      [foot, up > 3 ? -5 : -3, up],
      [foot, up > 3 ? 5 : 3, up],
    ]),
  );
}

/** The fire that stands behind Pip after a chilli. */
function blaze(step: number, dwindled = 0): Bitmap {
  const fire = createBitmap(24, 28);
  for (const [name, depth] of [
    ["lemon", 0],
    ["orange", 1],
    ["red", 2.2],
  ] as const) {
    const inset = depth + dwindled;
    const tongues = [-7, -3.5, 0, 3.5, 7].map((right, index) => {
      const phase = (step / STRIDE + index * 0.4) * 2 * Math.PI;
      const top = 4 + Math.abs(right) * 0.7 + Math.sin(phase) * 3 + inset * 1.6 + dwindled * 2;
      return stroke(
        [12 + right * 0.8, 18],
        [12 + right * 1.2 + Math.cos(phase), top],
        5 - inset,
        0.4,
      );
    });
    fill(fire, union(ellipse(12, 19, 11 - inset, 9 - inset), ...tongues), name);
  }
  return outline(fire, colour("red"));
}

export function pipSprites(): Sprites {
  const moves = VIEWS.flatMap((view) => [
    forEachSeat(`run-${view}`, run(view, [Mouth.shut])),
    forEachSeat(`chomp-${view}`, run(view, CHOMP)),
    forEachSeat(`idle-${view}`, idle(view)),
  ]);
  return Object.assign(
    { blaze: sequence(STRIDE, blaze), "low-blaze": sequence(STRIDE, (step) => blaze(step, 1.5)) },
    ...moves,
    forEachSeat("caught", caught()),
    forEachSeat("cheer", cheer()),
  );
}
