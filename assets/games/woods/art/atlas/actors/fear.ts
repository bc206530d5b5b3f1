/** The parts from which the view puts the boss together, and its end. */

import {
  BEATEN,
  CLAWS,
  EXPRESSIONS,
  LEANS,
  POSES,
  partsOf,
} from "../../../../../../src/games/woods/view/boss/fear-poses.ts";
import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { compose } from "../../../../../../tools/art/transforms.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";
import { fade } from "./fear-fade.ts";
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

const PHASES = [0, 1, 2];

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
  const [trunk, claws] = [drawTrunk(), drawClaws()];
  const smokes = POSES.idle.length;
  const parts = {
    "fear-smoke": sequence(smokes, (step) => drawSmoke(step / smokes)),
    "fear-trunk": LEANS.map((lean) => bend(trunk, lean)),
    "fear-heart": PHASES.flatMap((phase) => [drawHeart(phase, false), drawHeart(phase, true)]),
    "fear-head": PHASES.flatMap((phase) => EXPRESSIONS.map((look) => drawHead(phase, look))),
    "fear-claw": CLAWS.map((claw) => claws[claw]),
    "fear-arm": [
      drawArm({ shoulder: [29, 66], elbow: [22, 87], wrist: [37, 99], aim: 20, spread: 28 }),
    ],
    "fear-mantle": [drawMantle()],
  };
  const empty = createBitmap(WIDTH, HEIGHT);
  const beaten = compose(
    empty,
    partsOf(BEATEN, 2).map(([name, frame, right, down]) => [
      parts[name][frame] ?? empty,
      right,
      down,
    ]),
  );
  return { ...parts, "boss-fade": fade(beaten) };
}
