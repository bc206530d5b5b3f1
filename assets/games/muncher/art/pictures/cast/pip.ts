/** Pip, large: 64 pixels tall at scale 1, facing a little to the right, with the origin underfoot. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

export type Mood = "greedy" | "stuffed" | "dazed";

const FUR = "koyY";
const PAW = "kqQQ";

/** The paths of the arms, and the outlines of the feet. */
const LIMBS: Record<Mood, { arms: string[]; feet: string[] }> = {
  greedy: {
    arms: ["-15,-22 -21,-19 -25,-23", "20,-23 27,-25 31,-30"],
    feet: ["-13,-8 -20,-9 -27,-3 -24,1 -17,-2", "10,-5 18,-8 25,-12 27,-7 20,0 12,1"],
  },
  stuffed: {
    arms: ["-17,-26 -25,-32 -28,-40", "20,-26 27,-32 30,-40"],
    feet: ["-19,-11 -23,-7 -19,1 -11,1 -12,-6", "22,-11 26,-7 22,1 14,1 15,-6"],
  },
  dazed: {
    arms: ["-18,-20 -24,-13 -27,-6", "21,-20 27,-13 29,-6"],
    feet: ["-17,-12 -21,-8 -17,1 -9,1 -10,-7", "20,-12 24,-8 20,1 12,1 13,-7"],
  },
};

function drawEyes(target: Bitmap, pen: Pen, mood: Mood): void {
  for (const x of [-4, 14]) {
    if (mood === "greedy") {
      draw(target, pen.oval(x, -36, 3.7, 4.8), "ink");
      draw(target, pen.oval(x + 0.5, -33.4, 2, 1.2), "plum");
      draw(target, pen.oval(x - 1, -38, 1.6), "white");
    } else if (mood === "stuffed") {
      draw(target, pen.line(`${x - 4},-34 ${x},-38 ${x + 4},-34`, 1.1), "ink");
    } else {
      draw(target, pen.line(`${x - 3},-39 ${x + 3},-33`, 0.9), "ink");
      draw(target, pen.line(`${x + 3},-39 ${x - 3},-33`, 0.9), "ink");
    }
  }
}

function drawMouth(target: Bitmap, pen: Pen, mood: Mood): void {
  if (mood === "dazed") {
    model(target, pen.oval(9, -20, 2.5, 3.5), "mRqq");
    draw(target, pen.line("-1,-21 3,-23.5 8,-23 13,-22"), "wine");
    return;
  }
  const mouth = pen.blob("-3,-25 1,-25 6,-26 11,-25 15,-25 13,-18 6,-14 -1,-18");
  model(target, mouth, "kmmm");
  draw(target, within(pen.oval(6, -15, 6, 4), mouth), "red");
  draw(target, within(pen.oval(5, -16.5, 3, 1.4), mouth), "pink");
  draw(target, pen.corners("3,-26 9,-26 9,-21.5 3,-21.5"), "white");
}

export function drawPip(target: Bitmap, placing: Placing, mood: Mood): void {
  const pen = createPen(placing);
  const depth = 4 * pen.scale;
  const { arms, feet } = LIMBS[mood];
  const tail =
    "-16,-10 -28,-11 -38,-19 -39,-23 -42,-24 -42,-35 -39,-37 -39,-41 -30,-46 -25,-43 -29,-36 -30,-28 -25,-21 -16,-19";
  model(target, pen.blob(tail), FUR, FROM_LEFT, depth);
  for (const [x, y] of [
    [-14, -52],
    [17, -53],
  ] as const) {
    model(target, pen.oval(x, y, 9.5, 10), FUR, FROM_LEFT, depth / 2);
    model(target, pen.oval(x + 0.5, y + 0.5, 5.8, 6.5), ".QQq", FROM_LEFT, depth * 1.6);
  }
  const body = join(
    pen.oval(1, -26, 23, 24),
    pen.oval(2, -21, 25, 18),
    pen.corners("-3,-48 -2,-55 2,-51 6,-55 7,-48"),
  );
  model(target, body, FUR, FROM_LEFT, depth);
  const bib = join(
    pen.oval(5, -13, 16, 11),
    pen.oval(-3, -24, 10, 7),
    pen.oval(15, -24, 9.5, 7),
    pen.oval(6, -29, 5),
  );
  model(target, within(bib, body), ".Aww", FROM_LEFT, depth * 0.7);
  for (const x of [-11, 21]) draw(target, pen.oval(x, -28, 3.6, 2.4), "blush");
  for (const foot of feet) model(target, pen.blob(foot), PAW, FROM_LEFT, depth / 2);
  for (const arm of arms) {
    model(target, pen.line(arm, 3.4, 2.6), FUR, FROM_LEFT, depth / 2);
    model(
      target,
      pen.line(`${arm.split(" ").at(-1)} ${arm.split(" ").at(-1)}`, 3),
      PAW,
      FROM_LEFT,
      1,
    );
  }
  drawEyes(target, pen, mood);
  drawMouth(target, pen, mood);
  model(target, pen.oval(6, -29.5, 2.8, 1.9), "mqqQ", FROM_LEFT, 1);
}
