/** Explosions, as clusters of shaded balls that swell, cool and are eaten away. */

import { type Bitmap, createBitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { compose, outline } from "../../../../../tools/art/transforms.ts";

/** From hottest to coldest: palette keys for a ball's highlight, body and shade. */
const HEAT = ["wwY", "wYy", "Yyo", "yoR", "oRr", "rmn", "tsd", "lts", "lts"];

/** The outline of an explosion at each heat, which makes it show on sand and snow. */
const EDGES = "RRrmmnn.";

/** Direction in turns; distance and size as shares of the stage's own; steps cooler than it. */
const LOBES = [
  [0.7, 1.15, 0.85, 1],
  [0.87, 1.2, 0.55, 1],
  [0.53, 1.2, 0.6, 1],
  [0.16, 1.2, 0.65, 1],
  [0.98, 0.95, 1.05, 0],
  [0.38, 1.0, 0.95, 0],
  [0.6, 0.75, 1.05, 0],
  [0.8, 0.6, 0.85, 0],
  [0.24, 0.7, 0.9, 0],
  [0.08, 0.55, 0.75, -1],
  [0.45, 0.4, 0.7, -1],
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
  { spread: 7, radius: 4.5, heat: 1, core: [7, 0], embers: 13 },
  { spread: 9, radius: 6, heat: 2, core: [6, 0], embers: 16 },
  { spread: 10.3, radius: 6.5, heat: 3, core: [4.5, 1], embers: 17 },
  { spread: 10.8, radius: 6.4, heat: 4, core: [3.5, 2], embers: 17.5 },
  { spread: 11.2, radius: 6, heat: 5 },
  { spread: 11.6, radius: 5.2, heat: 6 },
  { spread: 12.2, radius: 4.4, heat: 7, eaten: 0.3 },
  { spread: 13, radius: 3, heat: 7, eaten: 0.5 },
];

const SMALL: Stage[] = [
  { spread: 0, radius: 0, heat: 0, core: [3.5, 0] },
  { spread: 3.4, radius: 2.6, heat: 2, core: [4, 0], embers: 7.4 },
  { spread: 4.2, radius: 2.8, heat: 3, core: [3.4, 1] },
  { spread: 5, radius: 2.3, heat: 4, eaten: 0.2 },
  { spread: 6, radius: 1.5, heat: 7, eaten: 0.3 },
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
    if (radius === 0 || from(centre) > 1 || (bite && from(bite) < 1)) return 0;
    if (from(centre, radius * 0.28) < 0.55) return colour(tones.charAt(0));
    return colour(tones.charAt(from(centre, radius * 0.22) < 0.95 ? 1 : 2));
  });
}

function cloud(size: number, { spread, radius, heat, core, eaten, embers }: Stage): Bitmap {
  const balls = LOBES.map(([turns, distance, scale, cooler]) => {
    const [reach, lobeRadius] = [spread * distance, radius * scale];
    const bite = eaten ? polar(turns, reach - 2 * lobeRadius * (1 - eaten)) : undefined;
    return ball(size, polar(turns, reach), lobeRadius, Math.max(0, heat + cooler), bite);
  });
  if (core) balls.push(ball(size, [0, 0], ...core));
  if (embers)
    balls.push(...LOBES.map(([turns]) => ball(size, polar(turns + 0.07, embers), 0.9, 2)));
  return compose(
    createBitmap(size, size),
    balls.map((part) => [part, 0, 0]),
  );
}

function explosion(size: number, stages: Stage[]): Bitmap[] {
  return stages.map((stage) => outline(cloud(size - 2, stage), colour(EDGES.charAt(stage.heat))));
}

export function explosionSprites(): Sprites {
  return {
    "explosion-small": explosion(18, SMALL),
    "explosion-big": explosion(38, BIG),
  };
}
