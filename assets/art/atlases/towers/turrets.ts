/**
 * The part of each tower that turns, in pixels. Every frame is square with its pivot in the middle,
 * and headings run clockwise from the right.
 */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { fill, type Point, stroke, union } from "../../../../tools/art/shapes/figures.ts";
import { drawModel, type Part } from "../../../../tools/art/shapes/models.ts";
import { ramp } from "../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss } from "../../../../tools/art/shapes/shading.ts";
import { ball, bothSides, cylinder, swing } from "../../../../tools/art/shapes/solids.ts";

const SIDE = 22;
/** Degrees that the viewer looks down, and the share of a level length that is seen end on. */
const TILT = 48;
const FORESHORTENING = Math.sin((TILT * Math.PI) / 180);

const IRON = ramp("kndstl");
const BLUE = ramp("kvccCi");
const BRASS = ramp("uBoyYw");
const STEEL = ramp("nstlww");
const TIMBER = ramp("ubBa");
const BORE = ramp("kk");

function cannon(tier: number): Part[] {
  const metal = tier === 3 ? BLUE : IRON;
  const [radius, length] = [tier === 2 ? 2.6 : 2, 5.6 + tier * 0.8];
  const apart = tier === 3 ? 2.3 : 0;
  const barrel = bothSides(cylinder("x", [length / 2, 2, apart], radius, length / 2, 0.4));
  const material = (x: number, y: number, z: number) => {
    if (x > length - 0.3 && Math.hypot(y - 2, Math.abs(z) - apart) < radius - 0.8) return BORE;
    return x > length - 1.5 ? (tier === 1 ? STEEL : BRASS) : metal;
  };
  const breech = 2.5 + tier * 0.6;
  return [
    { solid: barrel, material },
    { solid: ball([-0.8, 2, 0], breech), material: metal },
    {
      solid: bothSides(cylinder("z", [-0.5, 1, breech], 1.9, 0.6)),
      material: tier === 1 ? TIMBER : BRASS,
    },
  ];
}

function repeater(tier: number): Part[] {
  const length = 6.2 + tier * 0.6;
  const [radius, apart] = tier === 3 ? [1.9, 2.7] : [1.2 + tier * 0.6, 0];
  const material = (x: number, y: number, z: number) => {
    if (x > length - 2.2 && x < length - 1.1) return BRASS;
    return Math.floor(Math.abs(z) - apart + y + 8.5) % 2 === 0 ? STEEL : IRON;
  };
  return [
    { solid: bothSides(cylinder("x", [length / 2, 2, apart], radius, length / 2)), material },
    { solid: ball([-0.6, 1.6, 0], 2.8 + tier * 0.6), material: BRASS },
    {
      solid: cylinder("y", [-1.2, 4 + tier * 0.6, 0], 0.9 + tier * 0.35, 0.9, 0.4),
      material: tier === 1 ? TIMBER : BLUE,
    },
  ];
}

/** A bow is too thin to be modelled, so it is drawn in lines. */
function drawBallista(frame: Bitmap, tier: number, turn: number, isLoaded: boolean): void {
  const at = (ahead: number, aside: number, up = 1): Point => {
    const [x, y] = swing(ahead, aside, turn);
    return [SIDE / 2 + x, SIDE / 2 + y * FORESHORTENING - up];
  };
  const span = 4.6 + tier * 0.9;
  const sweep = isLoaded ? -0.5 : 1.5;
  const arms = [-1, 1].flatMap((side) => [
    stroke(at(3.4, 0), at(2.6, side * span * 0.55), 1.1),
    stroke(at(2.6, side * span * 0.55), at(sweep, side * span), 1, 0.7),
  ]);
  drawOutlined(frame, "ink", (layer) => {
    for (const side of [-1, 1]) {
      fill(layer, stroke(at(sweep, side * span), at(isLoaded ? -4 : 1, 0), 0.45), "silver");
    }
    emboss(layer, stroke(at(-4.5, 0), at(4, 0), 1.3), "ubB");
    emboss(layer, union(...arms), ["bBa", "cCi", "oyY"][tier - 1] ?? "");
    if (!isLoaded) return;
    fill(layer, stroke(at(-3, 0, 1.6), at(6, 0, 1.6), 0.6), "white");
    emboss(layer, stroke(at(5.2, 0, 1.6), at(7.4, 0, 1.6), 1.4, 0.4), tier === 3 ? "Ciw" : "tlw");
  });
}

/** `turns` is the heading on the screen, as a share of a full circle. */
export function drawTurret(kind: string, tier: number, turns: number, isLoaded = true): Bitmap {
  const frame = createBitmap(SIDE, SIDE);
  const [across, down] = swing(1, 0, turns * 360);
  const turn = (Math.atan2(down / FORESHORTENING, across) * 180) / Math.PI;
  if (kind === "sniper") drawBallista(frame, tier, turn, isLoaded);
  else {
    const parts = kind === "gun" ? repeater(tier) : cannon(tier);
    drawModel(frame, parts, { at: [SIDE / 2, SIDE / 2], scale: 1, turn, tilt: TILT });
  }
  return frame;
}
