/** The boss's animations in each of its three phases. */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import type { Point } from "../../../../../tools/art/shapes/figures.ts";
import { compose } from "../../../../../tools/art/transforms.ts";
import { sequence } from "../../sheet.ts";
import { fade } from "./fear-fade.ts";
import type { Expression } from "./fear-mask.ts";
import {
  drawArm,
  drawHead,
  drawHeart,
  drawMantle,
  drawSmoke,
  drawTrunk,
  HEIGHT,
  WIDTH,
} from "./fear-parts.ts";

/** Offsets are whole pixels from rest. */
interface Pose {
  head: Point;
  chest: Point;
  expression: Expression;
  claw: keyof ReturnType<typeof drawClaws>;
  /** How far the arms hang below where the chest carries them. */
  droop: number;
  /** The frame of the smoke's loop. */
  smoke?: number;
}

/** One breath. The head sinks twice as far as the chest. */
const BREATH = [0, 0, 1, 2, 2, 1];

const IDLE = BREATH.map(
  (depth, step): Pose => ({
    head: [0, depth * 2 - 1],
    chest: [0, depth],
    expression: "stare",
    claw: "ready",
    droop: 0,
    smoke: step,
  }),
);

/** The wind-up, the lunge and the follow-through. */
const STRIKE: Pose[] = [
  { head: [-7, -2], chest: [-4, 0], expression: "shriek", claw: "raised", droop: -2 },
  { head: [16, 8], chest: [10, 4], expression: "shriek", claw: "thrust", droop: 0 },
  { head: [11, 11], chest: [7, 5], expression: "shriek", claw: "spent", droop: 0 },
];

const HURT: Pose[] = [
  { head: [-9, -3], chest: [-4, 0], expression: "wince", claw: "raised", droop: 3 },
  { head: [-4, 3], chest: [-2, 2], expression: "wince", claw: "ready", droop: -2 },
];

const BEATEN: Pose = { head: [0, 2], chest: [4, 2], expression: "wince", claw: "raised", droop: 4 };

function drawClaws() {
  const shoulder: Point = [60, 68];
  return {
    ready: drawArm({ shoulder, elbow: [73, 88], wrist: [82, 74], aim: -15, spread: 30 }),
    raised: drawArm({ shoulder, elbow: [81, 72], wrist: [88, 50], aim: -75, spread: 32 }),
    thrust: drawArm({ shoulder, elbow: [70, 80], wrist: [81, 82], aim: -20, spread: 36 }),
    spent: drawArm({ shoulder, elbow: [75, 83], wrist: [85, 98], aim: 30, spread: 24 }),
  };
}

/** Shears the trunk so that its top follows the chest while its roots stay put. */
function bend(trunk: Bitmap, lean: number): Bitmap {
  return paint(WIDTH, HEIGHT, (x, y) => {
    const share = Math.max(0, Math.min(1, (120 - y) / 30));
    return getPixel(trunk, x - Math.round(lean * share), y);
  });
}

export function fearSprites(): Sprites {
  const [trunk, mantle, claws] = [drawTrunk(), drawMantle(), drawClaws()];
  const smokes = sequence(BREATH.length, (step) => drawSmoke(step / BREATH.length));
  const nearArm = drawArm({
    shoulder: [29, 66],
    elbow: [22, 87],
    wrist: [37, 99],
    aim: 20,
    spread: 28,
  });

  const inPhase = (phase: number) => {
    const heads = {
      stare: drawHead(phase, "stare"),
      shriek: drawHead(phase, "shriek"),
      wince: drawHead(phase, "wince"),
    };
    const [resting, swollen] = [drawHeart(phase, false), drawHeart(phase, true)];
    return ({ head, chest, expression, claw, droop, smoke = 0 }: Pose) =>
      compose(smokes[smoke] ?? createBitmap(WIDTH, HEIGHT), [
        [claws[claw], chest[0], chest[1] + droop],
        [bend(trunk, chest[0]), 0, 0],
        [chest[1] === 0 ? swollen : resting, ...chest],
        [nearArm, chest[0], chest[1] + droop],
        [mantle, ...chest],
        [heads[expression], ...head],
      ]);
  };

  const phases = [inPhase(0), inPhase(1), inPhase(2)] as const;
  const animate = (name: string, poses: Pose[]): Sprites =>
    Object.fromEntries(phases.map((draw, phase) => [`boss${phase + 1}-${name}`, poses.map(draw)]));
  // Like frames are listed together, as neighbours in the atlas compress against each other.
  return {
    ...animate("idle", IDLE),
    ...animate("strike", STRIKE),
    ...animate("hurt", HURT),
    "boss-fade": fade(phases[2](BEATEN)),
  };
}
