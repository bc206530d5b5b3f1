/** Explosions and smoke, as clusters of shaded balls that swell, cool and are eaten away. */

import { type Bitmap, createBitmap, paint } from "../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../tools/art/grids.ts";
import { colour } from "../../../../tools/art/palette.ts";
import { compose, outline } from "../../../../tools/art/transforms.ts";

/** From hottest to coldest: palette keys for a ball's highlight, body and shade. */
const HEAT = ["wwY", "wYy", "Yyo", "yoR", "oRr", "Rrm", "tsd", "lts"];

/** Direction in turns, then distance and size as shares of the stage's own. */
const LOBES = [
  [0.62, 1, 1],
  [0.79, 1.05, 0.8],
  [0.94, 0.95, 1.05],
  [0.47, 1.05, 0.8],
  [0.08, 1.05, 0.75],
  [0.34, 0.95, 1],
  [0.2, 1, 0.9],
] as const;

interface Stage {
  /** Pixels from the centre to the lobes. */
  spread: number;
  radius: number;
  /** An index into HEAT. */
  heat: number;
  /** The radius and heat of the ball in the middle. */
  core?: [radius: number, heat: number];
  /** The share of each lobe that has gone, from its inner side. */
  eaten?: number;
  /** The radius of a ring of flying embers. */
  embers?: number;
}

const BIG: Stage[] = [
  { spread: 0, radius: 0, heat: 0, core: [6, 0] },
  { spread: 6, radius: 4.5, heat: 1, core: [8, 0], embers: 13 },
  { spread: 8.5, radius: 6, heat: 2, core: [8, 1], embers: 16 },
  { spread: 10, radius: 6.3, heat: 3, core: [8, 2], embers: 17 },
  { spread: 10.5, radius: 6, heat: 4, core: [7, 3], embers: 17.5 },
  { spread: 11, radius: 5.6, heat: 6, core: [6.5, 4] },
  { spread: 11.5, radius: 5, heat: 6, core: [4, 5], eaten: 0.25 },
  { spread: 12.5, radius: 4, heat: 7, eaten: 0.45 },
  { spread: 13.5, radius: 2.6, heat: 7, eaten: 0.55 },
];

const SMALL: Stage[] = [
  { spread: 0, radius: 0, heat: 0, core: [3.5, 0] },
  { spread: 3.4, radius: 2.6, heat: 2, core: [4, 0], embers: 7.4 },
  { spread: 4.2, radius: 2.8, heat: 3, core: [3.4, 1] },
  { spread: 5, radius: 2.3, heat: 4, eaten: 0.2 },
  { spread: 6, radius: 1.5, heat: 7, eaten: 0.3 },
];

const SMOKE: Stage[] = [
  { spread: 0, radius: 0, heat: 6, core: [2, 6] },
  { spread: 1.2, radius: 2, heat: 6, core: [2.4, 6] },
  { spread: 2.2, radius: 2.3, heat: 6, core: [2.8, 7] },
  { spread: 3, radius: 2.3, heat: 7, core: [2.6, 7] },
  { spread: 3.8, radius: 1.8, heat: 7, eaten: 0.2 },
  { spread: 4.6, radius: 1, heat: 7 },
];

type Point = readonly [x: number, y: number];

function polar(turns: number, distance: number): Point {
  const angle = turns * 2 * Math.PI;
  return [Math.cos(angle) * distance, Math.sin(angle) * distance];
}

/** `bite` is the centre of an equal ball that is cut out. Points are from the frame's centre. */
function ball(size: number, centre: Point, radius: number, heat: number, bite?: Point): Bitmap {
  const tones = HEAT[heat] ?? "";
  return paint(size, size, (x, y) => {
    const from = ([left, top]: Point, shift = 0) =>
      Math.hypot(x + 0.5 - size / 2 - left + shift, y + 0.5 - size / 2 - top + shift) / radius;
    if (!(from(centre) <= 1) || (bite && from(bite) < 1)) return 0;
    if (from(centre, radius * 0.28) < 0.55) return colour(tones.charAt(0));
    return colour(tones.charAt(from(centre, radius * 0.22) < 0.95 ? 1 : 2));
  });
}

function cloud(size: number, { spread, radius, heat, core, eaten, embers }: Stage): Bitmap {
  const balls = LOBES.map(([turns, distance, scale]) => {
    const [reach, lobeRadius] = [spread * distance, radius * scale];
    const bite = eaten ? polar(turns, reach - 2 * lobeRadius * (1 - eaten)) : undefined;
    return ball(size, polar(turns, reach), lobeRadius, heat, bite);
  });
  if (core) balls.push(ball(size, [0, 0], ...core));
  if (embers)
    balls.push(...LOBES.map(([turns]) => ball(size, polar(turns + 0.07, embers), 0.9, 2)));
  return compose(
    createBitmap(size, size),
    balls.map((part) => [part, 0, 0]),
  );
}

/** Fire gets a dark red edge so that it shows on sand and snow. */
function explosion(size: number, stages: Stage[]): Bitmap[] {
  return stages.map((stage) => {
    const edge = stage.heat < 3 ? "red" : stage.heat < 6 ? "wine" : stage.core ? "night" : ".";
    return outline(cloud(size - 2, stage), colour(edge));
  });
}

export function cloudSprites(): Sprites {
  return {
    "explosion-small": explosion(18, SMALL),
    "explosion-big": explosion(38, BIG),
    smoke: SMOKE.map((stage) => cloud(12, stage)),
  };
}
