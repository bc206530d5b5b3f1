/**
 * Earth tiles: a crust of clods along every open side, round a plain dark core. The clods line up
 * between tiles whose variant is (column + row) modulo VARIANTS.
 */

import { Open, VARIANTS } from "../../../../../../src/games/woods/view/tile-shapes.ts";
import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";
import { swell } from "../forest/strokes.ts";

const SIZE = 16;
const PERIOD = SIZE * VARIANTS;
const CLOD = 8;
const CORNER_RADIUS = 6;

/** The middle of the clod that a pixel belongs to, and whether it lies in a crack between two. */
function findClod(x: number, y: number) {
  const middles = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => {
      const [column, row] = [Math.floor(x / CLOD) + across, Math.floor(y / CLOD) + down];
      const seed = ((column + 2 * (row >> 1)) & 7) * 2 + (row & 1);
      const right = (column + 0.15 + 0.7 * random(seed, 1)) * CLOD - x - 0.5;
      const below = (row + 0.15 + 0.7 * random(seed, 2)) * CLOD - y - 0.5;
      return { right, below, distance: Math.hypot(right, below * 1.25) };
    }),
  );
  const [nearest, second] = middles.sort((one, other) => one.distance - other.distance);
  const gap = (second?.distance ?? 0) - (nearest?.distance ?? 0);
  return { right: nearest?.right ?? 0, below: nearest?.below ?? 0, gap };
}

const CLODS = Array.from({ length: PERIOD * SIZE }, (_, index) =>
  findClod(index % PERIOD, Math.floor(index / PERIOD)),
);
const clodAt = (x: number, y: number) => CLODS[y * PERIOD + x] ?? findClod(x, y);

/** How far inside a tile's open sides a point is. Its lower corners are rounded. */
export function depthAt(open: number, x: number, y: number): number {
  const from = (side: number, distance: number) => (open & side ? distance : 2 * SIZE);
  const sideways = Math.min(from(Open.left, x), from(Open.right, SIZE - x));
  const upward = from(Open.below, SIZE - y);
  if (Math.max(sideways, upward) >= CORNER_RADIUS) return Math.min(sideways, upward);
  return CORNER_RADIUS - Math.hypot(CORNER_RADIUS - sideways, CORNER_RADIUS - upward);
}

/** `keys` are the outline, the core, the crust and its lit edges. Frames go by sides, then variant. */
export function earth(keys: string): Bitmap[] {
  const [line = 0, core = 0, crust = 0, lit = 0] = ramp(keys);
  return sequence(16 * VARIANTS, (frame) => {
    const [open, variant] = [Math.floor(frame / VARIANTS), frame % VARIANTS];
    return paint(SIZE, SIZE, (x, y) => {
      const { right, below, gap } = clodAt(variant * SIZE + x, y);
      const depth = depthAt(open, x + 0.5, y + 0.5) - (gap < 1.4 ? 1 : 0);
      if (depth < 1) return depth < 0 ? 0 : line;
      const isTopsoil = (open & Open.above) !== 0;
      const isCrust = isTopsoil || depthAt(open, x + right, y + below) < 8;
      if (!isCrust || gap < 1.1) return core;
      const isLit = gap < 2.8 && right + below * 1.5 > 2.2;
      return isLit && (isTopsoil || open & Open.left) ? lit : crust;
    });
  });
}

/** The clods that trail off below the topsoil, for the tile beneath. Frames go as for turf. */
export function subsoil(keys: string): Bitmap[] {
  const [, , crust = 0] = ramp(keys);
  return sequence(4 * VARIANTS, (frame) =>
    paint(SIZE, SIZE - 2, (x, y) => {
      if (depthAt(Math.floor(frame / VARIANTS), x, y) < 5) return 0;
      const { below, gap } = clodAt((frame % VARIANTS) * SIZE + x, y);
      const depth = y + below;
      return depth < 13 && gap > 1.1 + Math.max(depth, 0) * 0.42 ? crust : 0;
    }),
  );
}

/**
 * The turf on an open top, 20 px square, to lay 2 px left of its tile and 4 px above. `keys` are
 * its shadow and three tones. Frames go by open ends (left 1, right 2), then variant.
 */
export function turf(keys: string): Bitmap[] {
  const [shadow = 0, dark = 0, middle = 0, light = 0] = ramp(keys);
  return sequence(4 * VARIANTS, (frame) => {
    const [ends, variant] = [Math.floor(frame / VARIANTS), frame % VARIANTS];
    return paint(20, 20, (column, row) => {
      const [x, y] = [column - 2, row - 4];
      const inset = Math.min(ends & 1 ? x + 1 : SIZE, ends & 2 ? SIZE - x : SIZE);
      if (inset < 0 || (inset > 0 && (x < 0 || x >= SIZE))) return 0;
      const along = variant * SIZE + x;
      const tooth = [0, 1, 3, 2, 0, 2, 1, 0][along & 7] ?? 0;
      const hem = 5 + tooth + 1.4 * swell(along, PERIOD, 3, 1) + Math.max(3 - inset, 0);
      const blade = random(along, 4) > 0.62 && inset > 1 ? 1 + 2 * random(along, 5) : 0;
      if (y < (inset === 0 ? 1 : -blade) || y > hem + 1) return 0;
      if (y > hem || (inset === 0 && y > 1)) return y > hem ? shadow : dark;
      if (y < 0) return y === -1 ? light : middle;
      return y < 1 + (tooth >> 1) ? light : y < hem - 2 ? middle : dark;
    });
  });
}
