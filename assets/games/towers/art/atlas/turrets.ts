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
import { drawModel } from "../../../../../tools/art/shapes/models.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { BARRELS } from "./barrels.ts";

/** The side of a frame, for the three tiers and for a specialisation. */
const SIDE = 22;
const LARGE_SIDE = 30;
/** Degrees that the viewer looks down, and the share of a level length that is seen end on. */
const TILT = 48;
const FORESHORTENING = Math.sin((TILT * Math.PI) / 180);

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

/** A horned bow half as wide again as a ballista's, and a harpoon with a broad head. */
function drawSlayer(frame: Bitmap, at: Aim, isLoaded: boolean): void {
  const sweep = isLoaded ? -2 : 0.5;
  drawOutlined(frame, "ink", (layer) => {
    fill(layer, stroke(at(-6, 0), at(3, 0), 1.7), "peat");
    for (const side of [-1, 1]) {
      const [elbow, wrist] = [at(2, side * 4.5), at(sweep, side * 7.5)];
      fill(layer, stroke(wrist, at(-5, 0), isLoaded ? 0.45 : 0), "silver");
      emboss(layer, union(stroke(at(2.5, 0), elbow, 1.6), stroke(elbow, wrist, 1.5, 1.1)), "rRQ");
      emboss(layer, stroke(wrist, at(sweep + 3, side * 8.8), 1.2, 0.6), "yYY");
    }
    if (!isLoaded) return;
    fill(layer, stroke(at(-6, 0), at(6, 0), 0.7), "gold");
    emboss(layer, polygon([at(4, -3.2), at(10.5, 0), at(4, 3.2), at(5.2, 0)]), "lww");
  });
}

/** Two short bows in tandem, and a lance that overhangs them at both ends. */
function drawSkewer(frame: Bitmap, at: Aim, isLoaded: boolean): void {
  const sweep = isLoaded ? -2.5 : 0;
  drawOutlined(frame, "ink", (layer) => {
    fill(layer, stroke(at(-6, 0), at(4, 0), 1.5), "fern");
    for (const ahead of [-2, 3.5]) {
      const arms = [-1, 1].map((side) =>
        stroke(at(ahead, 0), at(ahead + sweep, side * 5), 1.2, 0.8),
      );
      emboss(layer, union(...arms), ahead < 0 ? "yyY" : "eEE");
    }
    if (!isLoaded) return;
    fill(layer, stroke(at(-7.5, 0), at(6, 0), 0.6), "white");
    fill(layer, stroke(at(6, 0), at(12, 0), 1.2, 0.45), "white");
  });
}

export const BOWS = ["sniper-1", "sniper-2", "sniper-3", "slayer", "skewer"];
export const TURRETS = [...Object.keys(BARRELS), ...BOWS, "gun-1", "gun-2", "gun-3"];

/**
 * `turns` is the heading on the screen, as a share of a full circle. Bows and thin barrels would not
 * survive being modelled at this size, so they are drawn in lines, from nearly overhead.
 */
export function drawTurret(name: string, turns: number, isLoaded = true): Bitmap {
  const [kind, tier] = name.split("-");
  const middle = (tier ? SIDE : LARGE_SIDE) / 2;
  const frame = createBitmap(middle * 2, middle * 2);
  const at: Aim = (ahead, aside) => {
    const [x, y] = swing(ahead, aside, turns * 360);
    return [middle + 0.5 + x, middle - 0.5 + y * 0.92];
  };
  const model = BARRELS[name];
  if (model) {
    const [across, down] = swing(1, 0, turns * 360);
    const turn = (Math.atan2(down / FORESHORTENING, across) * 180) / Math.PI;
    drawModel(frame, model, { at: [middle, middle], scale: 1, turn, tilt: TILT });
  } else if (kind === "sniper") drawBallista(frame, Number(tier), at, isLoaded);
  else if (kind === "slayer") drawSlayer(frame, at, isLoaded);
  else if (kind === "skewer") drawSkewer(frame, at, isLoaded);
  else drawRepeater(frame, Number(tier), at);
  return frame;
}
