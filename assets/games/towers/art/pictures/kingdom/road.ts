/** The road through all twenty stops. It crosses water and molten metal on planks. */

import { type Bitmap, createBitmap, getPixel } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { type Point, stroke } from "../../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { readPoints, smooth } from "../../../../../art/pictures/drawing/pen.ts";
import type { Land } from "./land.ts";
import plan from "./plan.json" with { type: "json" };
import { isDash, MAP } from "./terrain.ts";

export const STOPS = plan.stops.map(([x = 0, y = 0]): Point => [x, y]);

/** By level: the points that the road passes on its way to that stop. */
const BENDS: Record<number, string> = {
  1: "-38,85 -32,95 -4,96",
  2: "26,122 -8,128",
  3: "-26,164 6,168",
  4: "32,202 -2,210",
  5: "-28,248 -16,270 -6,296 16,310",
  6: "28,342",
  8: "-38,420",
  9: "4,462 22,490 26,512",
  10: "40,552 12,558",
  12: "-42,634",
  13: "-10,672 -24,696 -44,716",
  14: "-30,768",
  15: "30,796",
  16: "34,842 6,846",
  17: "-8,878 0,896 2,916 22,938",
  18: "30,980 0,984",
  19: "-36,1020",
  20: "-46,1090 -32,1116",
};

const UNSAFE = ramp("cCivRoyY");
const RADIUS = 3.2;

/** Everything within a distance of the road's middle. */
export function maskOfRoad(radius: number): Bitmap {
  const mask = createBitmap(plan.width, plan.height);
  const points = STOPS.flatMap((stop, index) => [...readPoints(BENDS[index + 1] ?? []), stop]);
  const curve = smooth(points.map(MAP.point));
  for (const [index, to] of curve.slice(1).entries()) {
    const from = curve[index] ?? to;
    draw(mask, { ...around(from, radius + 16), covers: stroke(from, to, radius) }, "ink");
  }
  return mask;
}

function around([x, y]: Point, reach: number) {
  return { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach };
}

export function drawRoad(map: Bitmap, lands: readonly Land[]): void {
  const [face, edge] = [maskOfRoad(RADIUS), maskOfRoad(RADIUS + 1)];
  const covers = (x: number, y: number) => getPixel(edge, x - 0.5, y - 0.5) !== 0;
  draw(map, { left: 0, top: 0, right: map.width, bottom: map.height, covers }, (x, y) => {
    const isBridge = UNSAFE.includes(getPixel(map, x, y));
    const keys = isBridge ? "uaB" : lands.findLast(({ road }) => y >= road.top)?.road.keys;
    const isMarked = isBridge ? y % 3 === 0 : isDash(x, y, 2, 0.08);
    return colour(keys?.charAt(getPixel(face, x, y) === 0 ? 0 : isMarked ? 2 : 1) ?? ".");
  });
}
