/**
 * The part of each tower that turns, in pixels. Every frame is square with its pivot in the middle,
 * and headings run clockwise from the right.
 */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  fill,
  type Point,
  polygon,
  stroke,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { drawModel, type Part } from "../../../../../tools/art/shapes/models.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { ball, bothSides, cylinder, swing } from "../../../../../tools/art/shapes/solids.ts";

const SIDE = 22;
/** Degrees that the viewer looks down, and the share of a level length that is seen end on. */
const TILT = 48;
const FORESHORTENING = Math.sin((TILT * Math.PI) / 180);

const IRON = ramp("kndstl");
const BLUE = ramp("kvvcCi");
const BRASS = ramp("uBoyYw");
const BORE = ramp("kk");

function cannon(tier: number): Part[] {
  const metal = tier === 1 ? IRON : BLUE;
  const [radius, length] = [tier === 2 ? 2.3 : 1.8, 6.2 + tier * 0.6];
  const apart = tier === 3 ? 2.3 : 0;
  const barrel = cylinder("x", [length / 2 - 1, 2, apart], radius, length / 2 + 1, 0.4);
  const material = (x: number, y: number, z: number) => {
    if (x > length - 0.3 && Math.hypot(y - 2, Math.abs(z) - apart) < radius - 0.7) return BORE;
    return x > length - 1.5 ? BRASS : metal;
  };
  return [
    { solid: bothSides(barrel), material },
    { solid: bothSides(ball([-1, 2, apart * 0.7], radius + 1)), material: metal },
  ];
}

/** Where a point so far ahead of the pivot, and so far to its side, falls in the frame. */
type Aim = (ahead: number, aside: number) => Point;

/** A brass dome with a row of thin barrels, which pass behind it when they point away. */
function drawRepeater(frame: Bitmap, tier: number, at: Aim): void {
  const [length, half] = [6.4 + tier * 0.2, tier];
  const [x, y] = at(-1, 0);
  const barrels = (layer: Bitmap) => {
    fill(layer, polygon([at(1, -half), at(length, -half), at(length, half), at(1, half)]), "slate");
    for (let aside = -half; aside <= half; aside += 2) {
      fill(layer, stroke(at(2, aside), at(length, aside), 0.52), "silver");
    }
    fill(layer, stroke(at(length - 2, -half), at(length - 2, half), 0.55), "gold");
  };
  const dome = (layer: Bitmap) => billow(layer, [[x, y - 0.5, 2.7 + tier * 0.6]], ramp("BoyyY"));
  const pointsAway = at(1, 0)[1] < at(0, 0)[1] - 0.1;
  drawOutlined(frame, "ink", (layer) => {
    for (const draw of pointsAway ? [barrels, dome] : [dome, barrels]) draw(layer);
    if (tier > 1) emboss(layer, ellipse(x - 0.5, y - 1 - tier * 0.6, 1.6, 1.2), "cCi");
  });
}

function drawBallista(frame: Bitmap, tier: number, at: Aim, isLoaded: boolean): void {
  const span = 4.6 + tier * 0.5;
  const sweep = isLoaded ? -1.5 : 1;
  const arms = [-1, 1].flatMap((side) => [
    stroke(at(2.5, 0), at(1.6, side * span * 0.6), 1.1),
    stroke(at(1.6, side * span * 0.6), at(sweep, side * span), 1, 0.7),
  ]);
  drawOutlined(frame, "ink", (layer) => {
    fill(layer, stroke(at(-4.5, 0), at(2, 0), 1.25), "bark");
    emboss(layer, union(...arms), ["cCC", "lww", "yyY"][tier - 1] ?? "");
    if (!isLoaded) return;
    fill(layer, stroke(at(-4, 0), at(5, 0), 0.55), "lemon");
    fill(layer, stroke(at(5, 0), at(7, 0), 1.4, 0.4), tier === 3 ? "frost" : "white");
  });
}

/**
 * `turns` is the heading on the screen, as a share of a full circle. Bows and thin barrels would not
 * survive being modelled at this size, so they are drawn in lines, from nearly overhead.
 */
export function drawTurret(kind: string, tier: number, turns: number, isLoaded = true): Bitmap {
  const frame = createBitmap(SIDE, SIDE);
  const at: Aim = (ahead, aside) => {
    const [x, y] = swing(ahead, aside, turns * 360);
    return [SIDE / 2 + 0.5 + x, SIDE / 2 - 0.5 + y * 0.92];
  };
  if (kind === "sniper") drawBallista(frame, tier, at, isLoaded);
  else if (kind === "gun") drawRepeater(frame, tier, at);
  else {
    const [across, down] = swing(1, 0, turns * 360);
    const turn = (Math.atan2(down / FORESHORTENING, across) * 180) / Math.PI;
    drawModel(frame, cannon(tier), { at: [SIDE / 2, SIDE / 2], scale: 1, turn, tilt: TILT });
  }
  return frame;
}
