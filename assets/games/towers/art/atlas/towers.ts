/**
 * Puts towers together: a base, a top that either turns through sixteen headings or plays a loop,
 * and an icon of both. Each is named by its kind and tier, or by its specialisation.
 */

import { type Bitmap, createBitmap, getPixel } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { compose, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { crowns } from "./crowns.ts";
import { BOWS, drawTurret, TURRETS } from "./turrets.ts";

const bases = openSheet(new URL("bases.txt", import.meta.url));

const HEADINGS = 16;
const WIDTH = 18;
const TALLEST_ICON = 24;
/** Pixels from the top of a base's frame down to its turret's pivot. The view relies on it. */
const PIVOT = 10;
/** The same, from the top of its outlined grid. */
const PIVOT_IN_GRID = 4;
/** Icons face right, but for those that read better aiming upwards. */
const ICON_HEADINGS: Record<string, number> = { flak: 14, skewer: 12 };
const WITH_PENNANT = ["normal-2", "normal-3", "gun-2", "gun-3", "battery"];

function base(name: string): Bitmap[] {
  const body = outline(bases.frame(name));
  const [left, top] = [(WIDTH - body.width) / 2, PIVOT - PIVOT_IN_GRID];
  const pennants = WITH_PENNANT.includes(name) ? bases.inked("pennant") : [createBitmap(0, 0)];
  return pennants.map((pennant) =>
    compose(createBitmap(WIDTH, top + body.height), [
      [pennant, left, 1],
      [body, left, top],
    ]),
  );
}

/** A top that would stick out of the icon, above or to the right, is pushed back into it. */
function icon(body: Bitmap, top: Bitmap): Bitmap {
  const { width, height } = top;
  const drawn = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  })).filter(({ x, y }) => getPixel(top, x, y) !== 0);
  const right = Math.max(...drawn.map(({ x }) => x)) + 1;
  const highest = Math.min(...drawn.map(({ y }) => y));
  const bodyTop = TALLEST_ICON - body.height;
  return compose(createBitmap(WIDTH, TALLEST_ICON), [
    [body, 0, bodyTop],
    [
      top,
      Math.min((WIDTH - width) / 2, WIDTH - right),
      Math.max(bodyTop + PIVOT - height / 2, -highest),
    ],
  ]);
}

/** The same picture in dull greys. */
const dulled = (bitmap: Bitmap) =>
  recolour(bitmap, "wYAEiQlyaeCqtoRBGPchsrbgvpmuf", "llllllttttttsssssssddddddnnnn");

export function towerSprites(): Sprites {
  const turning = (name: string, isLoaded: boolean) =>
    sequence(HEADINGS, (heading) => drawTurret(name, heading / HEADINGS, isLoaded));
  const tops = crowns();
  for (const name of TURRETS) tops[name] = turning(name, true);

  const sprites: Sprites = {};
  for (const [name, top] of Object.entries(tops)) {
    const body = base(name);
    sprites[`base-${name}`] = body;
    sprites[`top-${name}`] = top;
    sprites[`jammed-base-${name}`] = [dulled(body[0] as Bitmap)];
    sprites[`jammed-top-${name}`] = [dulled(top[2] as Bitmap)];
    sprites[`icon-${name}`] = [icon(body[0] as Bitmap, top[ICON_HEADINGS[name] ?? 0] as Bitmap)];
  }
  for (const name of BOWS) sprites[`loosed-${name}`] = turning(name, false);
  return sprites;
}
