/**
 * What stands in for earth in a great tree: furrowed bark along every open side, round grained
 * heartwood. The grain wanders within a tile, but meets its top and bottom at the same places.
 */

import { Open, VARIANTS } from "../../../../../../src/games/woods/view/tile-shapes.ts";
import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";
import { depthAt } from "./earth.ts";

const SIZE = 16;
const BARK_DEPTH = 9;

/** Palette keys across one tile. */
const GRAIN = {
  heartwood: "BBaBBBbBBBBaBBbB",
  litBark: "uaBbuBBbuBbbuBbb",
  shadedBark: "ubbuubbbuBbukbbu",
  hollow: "uuukuuuumuukuuuu",
};

function grainAt(keys: string, variant: number, x: number, y: number): number {
  const bow = Math.sin((Math.PI * (y + 0.5)) / SIZE) * 1.6 * Math.sin(variant * 1.9 + x * 0.3);
  return colour(keys.charAt((x + Math.round(bow) + SIZE) % SIZE));
}

/** Frames go by open sides, then variant. */
export function bark(): Bitmap[] {
  return sequence(16 * VARIANTS, (frame) => {
    const [open, variant] = [Math.floor(frame / VARIANTS), frame % VARIANTS];
    return paint(SIZE, SIZE, (x, y) => {
      const splinter = open & Open.below ? 3 * random(x >> 1, variant) : 0;
      const depth = depthAt(open, x + 0.5, y + 0.5 + splinter);
      if (depth < 1) return depth < 0 ? 0 : colour("ink");
      const isUnderMoss = (open & Open.above) !== 0 && y < 10 + 4 * random(x >> 1, variant);
      if (depth > BARK_DEPTH + 1 && !isUnderMoss) return grainAt(GRAIN.heartwood, variant, x, y);
      const isCracked = y === Math.floor(SIZE * random(x >> 2, variant));
      if (isCracked || (depth > BARK_DEPTH && !isUnderMoss)) return colour("peat");
      const isLit = (open & Open.left) !== 0 && x < BARK_DEPTH;
      return grainAt(isLit ? GRAIN.litBark : GRAIN.shadedBark, variant, x, y);
    });
  });
}

/** The far wall of the hollow inside the trunk. Its top is splintered, `jag` pixels deep. */
export function hollow(jag: number): Bitmap[] {
  return sequence(VARIANTS, (variant) =>
    paint(SIZE, SIZE, (x, y) =>
      y < jag * random(x >> 1, variant) ? 0 : grainAt(GRAIN.hollow, variant, x, y),
    ),
  );
}
