/** The castle, in four states of repair, and the iron gate from which the army comes. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { ellipse, fill, union } from "../../../../../tools/art/shapes/figures.ts";
import { tint } from "../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  flipHorizontally,
  mapPixels,
  outline,
  recolour,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const parts = openSheet(new URL("buildings.txt", import.meta.url));

/** What is knocked off at each stage of damage: a turret's roof, the other, and the keep's. */
const BREACHES = [ellipse(20, 5, 3.4, 3.6), ellipse(1, 6, 4, 5.2), ellipse(12, 1, 6, 7)];

function walls(damage: number): Bitmap {
  const whole = parts.frame("castle");
  if (damage === 0) return whole;
  const cracks = parts.frame("cracks", damage - 1);
  const cracked = compose(whole, [
    [cracks, 0, 12],
    [flipHorizontally(cracks), 12, 11],
  ]);
  const gone = union(...BREACHES.slice(0, damage));
  const isSooty = (x: number, y: number) => gone(x, y - 2);
  fill(cracked, isSooty, tint(cracked, "iCcvwlt", "sdnntsd"));
  return mapPixels(cracked, (pixel, x, y) => (gone(x + 0.5, y + 0.5) ? 0 : pixel));
}

function castle(damage: number, flutter: number): Bitmap {
  const flag = recolour(parts.frame("castle-flag", flutter), "oRr", "iCc");
  const flies = damage < BREACHES.length;
  return outline(
    compose(createBitmap(22, 24), [
      [flies ? flag : createBitmap(0, 0), 10, 0],
      [walls(damage), 0, 4],
    ]),
  );
}

export function buildingSprites(): Sprites {
  const fluttering = (damage: number) => sequence(4, (flutter) => castle(damage, flutter));
  return {
    castle: fluttering(0),
    "castle-cracked": fluttering(1),
    "castle-battered": fluttering(2),
    "castle-fallen": [castle(3, 0)],
    "castle-struck": [recolour(castle(1, 0), "wltsiCcv", "QQRrQRRr")],
    gate: [0, 0, 0, 2, 0, 1].map((eyes) =>
      outline(compose(parts.frame("gate"), [[parts.frame("gate-eyes", eyes), 8, 9]])),
    ),
  };
}
