/** Every robot in every facing: a chassis seen from above, under a head that stays upright. */

import { type Bitmap, createBitmap, getPixel } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import {
  compose,
  mapPixels,
  outline,
  recolour,
  rotate,
  silhouette,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { EVERY_LOOK, nameOfLook } from "./looks.ts";

type Look = (typeof EVERY_LOOK)[number];

const chassis = openSheet(new URL("chassis.txt", import.meta.url));
const heads = openSheet(new URL("heads.txt", import.meta.url));

/** In order of quarter turns. */
export const FACINGS = ["up", "right", "down", "left"];
const SIZE = 23;
const TREAD_LINKS = "tsns";
const JET_FLICKER = "wiCi";
/** Pixels by which the face slides when the head turns to one side. */
const GLANCE = 2;
const TEETH = ["white", "wine"].map(colour);

/** Gives flat paint a lit edge at the top left, and shades the rest, which is under the head. */
function light(body: Bitmap): Bitmap {
  const isPaint = (x: number, y: number) => getPixel(body, x, y) === colour("gold");
  return mapPixels(body, (pixel, x, y) => {
    if (!isPaint(x, y)) return pixel;
    if (!isPaint(x, y + 1) || !isPaint(x + 1, y)) return colour(isPaint(x, y - 1) ? "o" : "y");
    return colour(isPaint(x, y - 1) && isPaint(x - 1, y) ? "y" : "Y");
  });
}

function drawChassis(look: Look, turns: number, phase: number): Bitmap {
  const moving = mapPixels(chassis.frame(look.chassis, Math.floor(phase / 2)), (pixel, _x, y) => {
    if (pixel === colour("stone")) return colour(TREAD_LINKS.charAt((y + phase) % 4));
    return pixel === colour("sky") ? colour(JET_FLICKER.charAt((y + phase) % 4)) : pixel;
  });
  return outline(recolour(light(rotate(moving, turns)), "Yyob", look.paint));
}

function drawHead(look: Look, turns: number): Bitmap {
  const drawn = heads.frame(look.head, turns === 0 ? 1 : 0);
  const isFace = (pixel: number) => pixel === colour("night") || pixel === colour("frost");
  const slide = [0, GLANCE, 0, -GLANCE][turns] ?? 0;
  const turned = mapPixels(drawn, (pixel, x, y) => {
    const isOnFront = isFace(pixel) || (y > 5 && TEETH.includes(pixel));
    if (turns === 0) return isOnFront ? colour(y % 2 && x > 3 && x < 7 ? "b" : "y") : pixel;
    const slid = getPixel(drawn, x - slide, y);
    if (isFace(slid)) return slid;
    return isFace(pixel) ? colour("gold") : pixel;
  });
  const { paint, headPaint = paint, eyes, trim = "Ee" } = look;
  return outline(recolour(turned, "YyobinEe", `${headPaint}${eyes}k${trim}`));
}

function drawRobot(look: Look, turns: number, phase: number): Bitmap {
  const blank = createBitmap(SIZE, SIZE);
  const gun = rotate(compose(blank, [[outline(chassis.frame("gun")), 9, 0]]), turns);
  return compose(blank, [
    [drawChassis(look, turns, phase), 3, 3],
    [gun, 0, 0],
    [drawHead(look, turns), 5, 3],
  ]);
}

/** The chassis alone, burnt, with a hole where the head was. */
function drawWreck(look: Look): Bitmap {
  const burnt = drawChassis({ ...look, paint: `s${look.paint.charAt(3)}nk` }, 2, 0);
  return mapPixels(recolour(burnt, "wltiCR", "tsdnnm"), (pixel, x, y) => {
    const fromMiddle = Math.hypot(x - 8, y - 8) + random(x, y) * 2;
    if (fromMiddle > 4.6) return pixel;
    return colour(random(y, x) < 0.2 ? "orange" : "ink");
  });
}

function lookSprites(look: Look): Sprites {
  const name = nameOfLook(look);
  const facings = FACINGS.map((facing, turns) => [
    `robot-${name}-${facing}`,
    sequence(TREAD_LINKS.length, (phase) => drawRobot(look, turns, phase)),
  ]);
  const head = drawHead({ ...look, eyes: "s" }, 2);
  return {
    ...Object.fromEntries(facings),
    [`flash-${name}`]: sequence(4, (turns) =>
      silhouette(drawRobot(look, turns, 0), colour("white")),
    ),
    [`head-${name}`]: sequence(8, (frame) => rotate(head, frame + 1)),
  };
}

export function robotSprites(): Sprites {
  return {
    ...Object.assign({}, ...EVERY_LOOK.map(lookSprites)),
    wreck: EVERY_LOOK.map(drawWreck),
    /** A frame for each look, to be stretched into bars and trails. */
    paint: EVERY_LOOK.map(({ paint }) => createBitmap(3, 3, colour(paint.charAt(1)))),
  };
}
