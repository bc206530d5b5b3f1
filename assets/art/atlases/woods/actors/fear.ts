/** The boss's animations in each of its three phases, and its end. */

import { type Bitmap, getPixel, paint, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { ellipse, fill } from "../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../sheet.ts";
import { type Arm, drawFear, type FearPose, HEIGHT, WIDTH } from "./fear-body.ts";
import { inked, standing } from "./frames.ts";

const owl = openSheet(new URL("owl.txt", import.meta.url));

/** How many scraps of smoke and fireflies hang in the air in each frame of the fade. */
const MOTES = [8, 16, 24, 24, 14, 0];

function idle(phase: number, step: number): FearPose {
  const turn = step / 6;
  const breath = (lag: number) => Math.sin((turn - lag) * 2 * Math.PI);
  return {
    phase,
    turn,
    lean: [phase, Math.round(breath(0) * 1.8)],
    expression: "stare",
    near: {
      elbow: [27, 88 + breath(0.1)],
      wrist: [46, 100 + breath(0.2) * 2],
      aim: 15,
      spread: 26 + breath(0.3) * 4,
    },
    far: {
      elbow: [78, 84 + breath(0.1)],
      wrist: [90, 75 - phase * 3 + breath(0.25) * 2],
      aim: 5 - phase * 10,
      spread: 28 + breath(0.4) * 5,
    },
  };
}

/** The wind-up, the lunge and the follow-through. */
const STRIKE: readonly (Pick<FearPose, "lean"> & { far: Arm })[] = [
  { lean: [-7, -1], far: { elbow: [82, 64], wrist: [87, 44], aim: -75, spread: 32 } },
  { lean: [11, 7], far: { elbow: [80, 84], wrist: [92, 84], aim: -10, spread: 36 } },
  { lean: [7, 9], far: { elbow: [82, 88], wrist: [93, 102], aim: 35, spread: 22 } },
];

function strike(phase: number): FearPose[] {
  return STRIKE.map((changes, step) => ({
    ...idle(phase, step * 2),
    ...changes,
    near: { elbow: [24 + step * 2, 84], wrist: [40 - step * 2, 99], aim: 30, spread: 30 },
    expression: "shriek",
  }));
}

function hurt(phase: number, step: number): FearPose {
  return {
    ...idle(phase, step * 3),
    lean: step === 0 ? [-9, -2] : [-5, 2],
    expression: "wince",
    far: { elbow: [78, 76], wrist: [80 + step * 4, 58 + step * 6], aim: -70, spread: 34 },
  };
}

/** Fear shrinks towards its feet while holes open in it and its smoke turns to fireflies. */
function unravel(whole: Bitmap, step: number): Bitmap {
  const scale = [0.92, 0.72, 0.5, 0.3][step] ?? 0;
  const shrunk = paint(WIDTH, HEIGHT, (x, y) => {
    const fromX = WIDTH / 2 + (x - WIDTH / 2) / scale;
    const fromY = HEIGHT - (HEIGHT - y) / scale;
    const fromMask = Math.hypot(fromX - 55, fromY - 54);
    const worn = noise(fromX / 5 + Math.sin(fromY / 9), fromY / 14 + step) < 0.25 + step * 0.06;
    return worn && fromMask > 20 ? 0 : getPixel(whole, Math.floor(fromX), Math.floor(fromY));
  });
  return inked(WIDTH, HEIGHT, (layer) => stamp(layer, shrunk, 0, 0));
}

function fade(): Bitmap[] {
  const whole = drawFear(hurt(2, 1));
  return sequence(6, (step) => {
    const frame =
      step < 4 ? unravel(whole, step) : standing(WIDTH, HEIGHT, owl.frame("owl", step - 4));
    for (let mote = 0; mote < (MOTES[step] ?? 0); mote++) {
      const x = WIDTH / 2 + (random(mote, 8) - 0.5) * (60 + step * 9);
      const y = 124 - random(mote, 9) * 70 - step * 9;
      const smoke = mote % 4 >= step;
      fill(frame, ellipse(x, y, smoke ? 2.4 : 1.6), smoke ? "violet" : "lime");
      if (!smoke) fill(frame, ellipse(x, y, 0.8), "white");
    }
    return frame;
  });
}

export function fearSprites(): Sprites {
  const sprites: Sprites = {};
  for (const phase of [0, 1, 2]) {
    const name = `boss${phase + 1}`;
    sprites[`${name}-idle`] = sequence(6, (step) => drawFear(idle(phase, step)));
    sprites[`${name}-strike`] = strike(phase).map(drawFear);
    sprites[`${name}-hurt`] = [
      recolour(drawFear(hurt(phase, 0)), "npPdst", "pPqstl"),
      drawFear(hurt(phase, 1)),
    ];
  }
  return { ...sprites, "boss-fade": fade() };
}
