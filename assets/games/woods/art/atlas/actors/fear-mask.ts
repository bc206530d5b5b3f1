/** Fear's face: a barn owl's heart-shaped mask, turned to the right, that cracks phase by phase. */

import type { Pose } from "../../../../../../src/games/woods/view/boss/fear-poses.ts";
import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  polygon,
  union,
  without,
} from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { branch } from "./branches.ts";
import { inked } from "./frames.ts";

export type Expression = Pose["expression"];

/** The light inside Fear in each phase, from dark to bright. */
export const EMBERS = ["cCiw", "royY", "mRoY"] as const;

const HEART = union(
  ellipse(12, 12, 11, 11),
  ellipse(26, 12, 9, 10.5),
  polygon("1.6,15 35,14 32,24 22,35 8,27"),
);
const FACE = union(
  ellipse(12.5, 12.5, 8.8, 8.8),
  ellipse(26, 12.5, 7.2, 8.5),
  polygon("4,15 33,14 30,23.5 22,32 9.5,25"),
);
const EYES = [
  { x: 13, across: 6, inward: 1 },
  { x: 27.5, across: 4.6, inward: -1 },
] as const;
const CRACKS = [
  [],
  ["10,1 12,5 10,7 12,10", "29,18 27,22 29,25", "12,19 11,23 13,25 12,29"],
  ["26,2 24,5 26,8 25,11", "2,14 5,15 8,14", "11,23 7,24", "27,22 24,26 25,30"],
];
const STREAKS = ["13,20 15,26", "27.5,20 26.5,25"];
const BROKEN_OFF = union(
  polygon("0,18 8,21 7,23 13,24 12,27 17,33 0,36"),
  polygon("27,0 28,5 31,5 32,9 37,9 37,0"),
);

function drawEyes(layer: Bitmap, phase: number, expression: Expression): void {
  const embers = EMBERS[phase] ?? EMBERS[0];
  const scowl = expression === "wince" ? -0.3 : 0.42 + phase * 0.14;
  for (const { x: middle, across, inward } of EYES) {
    const lid = expression === "wince" ? 13.5 : expression === "shriek" ? 11 : 12;
    const open = (figure: Figure): Figure => {
      return (x, y) => figure(x, y) && y > lid + (x - middle) * inward * scowl;
    };
    fill(layer, open(ellipse(middle, 15, across + 1, 6)), "steel");
    fill(layer, open(ellipse(middle, 14.5, across, 5)), "ink");
    if (expression === "wince") continue;
    const size = expression === "shriek" ? 2.8 : 2 + phase * 0.25;
    fill(layer, open(ellipse(middle + 0.7, 15.5, size)), embers.charAt(1));
    fill(layer, open(ellipse(middle + 0.7, 15.5, size - 1)), embers.charAt(3));
  }
}

/** `phase` counts from 0. */
export function drawMask(phase: number, expression: Expression): Bitmap {
  const whole = (figure: Figure) => (phase === 2 ? without(figure, BROKEN_OFF) : figure);
  const light = (x: number, y: number) => 1.35 - Math.hypot(x - 11, y - 7) / 24;
  return inked(37, 37, (layer) => {
    emboss(layer, whole(HEART), "stl");
    fill(layer, whole(FACE), gradient(ramp("tlww"), light, 0));
    fill(layer, branch("20,5 21,12 21.5,18", 0.6), "silver");
    for (const streak of STREAKS) fill(layer, whole(branch(streak, 1, 0.3)), "steel");
    drawEyes(layer, phase, expression);
    if (expression !== "stare") fill(layer, polygon("18,22 25.5,22 24,29 22,32 19.5,28"), "ink");
    emboss(layer, polygon("21.5,16 24.5,21 22,28 19,21"), "dst");
    for (const crack of CRACKS.slice(0, phase + 1).flat()) {
      fill(layer, branch(crack, 0.65, 0.5), phase === 2 ? "night" : "slate");
    }
  });
}
