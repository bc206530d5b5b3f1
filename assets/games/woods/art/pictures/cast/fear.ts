/** Fear: branches and smoke behind an owl's mask. The origin is the middle of the mask. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../../tools/art/shapes/solids.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  PAGE,
  type Pen,
  type Placing,
  type Points,
  readPoints,
  type Shape,
  smooth,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

type Temper = "fierce" | "flinching";

const ANTLER: [points: string, radius: number][] = [
  ["6,-8 13,-17 24,-22 35,-25 42,-35", 2.8],
  ["12,-16 11,-24 14,-33", 1.7],
  ["11,-24 7,-28 6,-32", 1],
  ["22,-21 24,-29 22,-38", 1.6],
  ["24,-29 29,-33 30,-38", 1],
  ["32,-24 41,-22 48,-26", 1.3],
  ["18,-19 25,-15 31,-16", 1.2],
];

/** Each finger ends in a talon. */
const FINGERS = [
  ["0,0 8,-7 15,-8", "15,-8 20,-6 23,-1"],
  ["0,0 10,-1 16,2", "16,2 20,6 21,11"],
  ["0,0 7,6 10,11", "10,11 11,15 10,20"],
  ["-3,0 -3,5 -2,9", "-2,9 0,13"],
] as const;

/** The root of each feather of the mantle on one side, from the lowest row up. */
const MANTLE = "25,14 17,18 23,6 15,10 8,13 19,-1 12,2 14,-8 8,-12";

function bothSides(placing: Placing): Pen[] {
  const other = { ...placing, mirrored: !placing.mirrored, tilt: -(placing.tilt ?? 0) };
  return [createPen(placing), createPen(other)];
}

/** `rim` is the colour of the light that catches its edges. */
export function drawFear(
  target: Bitmap,
  placing: Placing,
  rim: string,
  mood: Temper = "fierce",
): void {
  const sides = bothSides(placing);
  model(target, antlers(placing), ".knd", [0, -1], 1);
  drawSmoke(target, placing, rim);
  drawRibs(target, placing);
  for (const [x, y] of readPoints(MANTLE)) {
    for (const pen of sides) {
      const feather = createPen({
        ...placing,
        at: pen.point([x, y]),
        mirrored: pen !== sides[0],
        tilt: -x * 1.3 + (pen === sides[0] ? 1 : -1) * (placing.tilt ?? 0),
      });
      model(
        target,
        feather.corners("0,-3 3.6,0 4,7 0,17 -4,7 -3.6,0"),
        y > 9 ? "knnp" : "knpP",
        [-1, -0.4],
        2,
      );
    }
  }
  drawMask(target, placing, mood);
}

export function antlers(placing: Placing): Shape {
  return join(
    ...bothSides(placing).flatMap((pen) =>
      ANTLER.map(([points, radius]) => pen.line(points, radius * 0.95, 0.4)),
    ),
  );
}

function drawSmoke(target: Bitmap, placing: Placing, rim: string): void {
  const { scale = 1, at } = placing;
  const cloak = join(
    ...bothSides(placing).flatMap((pen) => [
      pen.corners("-1,-12 12,-10 24,4 27,26 24,40 28,56 36,72 46,90 -1,90"),
      pen.line("22,40 32,43 38,37 44,38", 3.5, 0.3),
      pen.line("26,58 37,60 43,53 50,55", 4.5, 0.3),
    ]),
  );
  model(target, cloak, `.kk${rim}`, [0, -1], 1);
  const smoke = ramp("kkknp");
  const inside: Shape = {
    ...cloak,
    covers: (x, y) => cloak.covers(x, y) && cloak.covers(x, y - 2),
  };
  draw(target, inside, (x, y) => {
    const [across, down] = swing((x - at[0]) / scale, (y - at[1]) / scale, -(placing.tilt ?? 0));
    const strand =
      (across + Math.sin(down / 7) * 2.5) / (1.4 + Math.sqrt(Math.max(0, down + 14)) * 0.14);
    return tone(smoke, noise(strand + 50, down / 16 + 7) * 1.05);
  });
}

/** The cold light in its chest, behind ribs of twig. */
function drawRibs(target: Bitmap, placing: Placing): void {
  const heart = createPen(placing);
  for (const [radius, name] of [
    [7, "navy"],
    [5, "blue"],
    [3.2, "sky"],
    [1.6, "frost"],
  ] as const)
    draw(target, heart.oval(0, 28, radius, radius * 1.2), name);
  for (const pen of bothSides(placing)) {
    for (const y of [22, 27, 32])
      draw(
        target,
        pen.line(
          [
            [10, y - 2],
            [6, y + 1],
            [1, y + 1.5],
          ],
          1.3,
          0.6,
        ),
        "ink",
      );
  }
}

function drawMask(target: Bitmap, placing: Placing, mood: Temper): void {
  const sides = bothSides(placing);
  const { scale = 1 } = placing;
  const mask = join(
    ...sides.map((pen) => pen.blob("-0.5,-6.5 5,-10.5 11,-9.5 13.5,-2 11,6.5 5,12 -0.3,16 -1,4")),
  );
  model(target, mask, "klww", [-0.5, -1], 2.4 * scale);
  for (const pen of sides) {
    for (const feather of ["4.6,5 5.2,6.6"]) draw(target, pen.line(feather), "silver");
    draw(target, pen.line("0.3,2 1.6,-4.5 6,-7.6 10.6,-6 11.4,-1 9,5 4,10.5"), "silver");
    const socket = pen.blob(
      mood === "fierce"
        ? "2.2,0.6 4,-2.8 10.4,-4.6 10,0 6.6,2.8"
        : "2.4,0 3.6,-4.8 8,-3 10.6,1 6.6,2.8",
    );
    draw(target, socket, "ink");
    draw(target, within(pen.oval(6.3, -0.5, 2), socket), "sky");
    draw(target, pen.oval(6.3, -0.5, 1.3), "frost");
    draw(target, pen.oval(6.3, -0.5, 0.7), "white");
    draw(
      target,
      pen.corners("-0.2,0.6 2.4,3.6 1.6,7 -0.2,11"),
      pen === sides[0] ? "slate" : "steel",
    );
  }
}

/** An arm that ends at the origin of `hand`, whose claws point to the right. */
export function drawClaw(target: Bitmap, arm: readonly Point[], hand: Placing): void {
  const pen = createPen(hand);
  const joints = [...arm, hand.at];
  const bones = arm.map((from, index) => {
    const to = joints[index + 1] ?? from;
    const knot: Point = [(from[0] + to[0]) / 2 + 1.5, (from[1] + to[1]) / 2 - 2.5];
    return PAGE.line([from, knot, to], (3.2 - index * 0.5) * pen.scale, 1.6 * pen.scale);
  });
  const twigs = arm
    .slice(1)
    .map(([x, y]) => createPen({ ...hand, at: [x, y], tilt: 0 }).line("0,0 -4,-5 -4,-11", 2, 0.3));
  for (const [, talon] of FINGERS) model(target, pen.line(talon, 1.4, 0.3), "ktlw", FROM_LEFT, 1);
  const fingers = FINGERS.map(([finger]) => pen.line(finger, 2.2, 1.2));
  model(target, join(...bones, ...twigs, ...fingers), "knns", [0, -1], 2);
}

/** A bank of smoke rolling along the ground. */
export function drawPall(target: Bitmap, along: Points, radius: number): void {
  const puffs = smooth(readPoints(along)).map(
    ([x, y], index): Puff => [
      x,
      y + (random(index, 4) - 0.5) * radius,
      radius * (0.6 + random(index, 6) * 0.6),
    ],
  );
  billow(target, puffs, ramp("kknnp"));
}

/** Two eyes alone in the dark, set as they are in the mask. */
export function drawEyes(target: Bitmap, placing: Placing, keys: string): void {
  for (const pen of bothSides(placing)) {
    const eye = pen.blob("2.6,1 4.4,-1.8 10.4,-3.6 9.8,0.2 6.6,2.4");
    model(target, eye, keys, [0, 1], 1);
    if (pen.scale > 0.8) draw(target, within(pen.oval(6.6, -0.5, 1.8), eye), "white");
  }
}
