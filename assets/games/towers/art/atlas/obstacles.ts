/** What must be cleared before building. Unlike an ornament, it fills its cell and has an outline. */

import type { Land } from "../../../../../src/games/towers/model/kinds.ts";
import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { compose, outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { painted } from "./land-sheets.ts";

const { frame, frames, inked } = openSheet(new URL("obstacles.txt", import.meta.url));

interface Obstacle {
  looks: Bitmap[];
  line: string;
  /** The light, middle and dark palette keys of what flies off it. */
  chips: string;
}

const drift = { looks: frames("drift"), line: "navy", chips: "wwl" };
const stump = { looks: frames("stump"), line: "ink", chips: "AaB" };
const scrap = { looks: frames("scrap"), line: "ink", chips: "tso" };
const boulders = { looks: frames("boulders"), line: "ink", chips: "wlt" };
const weedy = boulders.looks.map((rock) => compose(rock, [[frame("weed"), 0, 0]]));

const OBSTACLES: Record<Land, Obstacle> = {
  pasture: boulders,
  orchard: stump,
  pass: drift,
  waste: boulders,
  coast: { ...boulders, looks: weedy },
  snow: drift,
  marsh: stump,
  foundry: scrap,
};

export function obstacleSprites(): Sprites {
  const sprites: Sprites = { "icon-clear": inked("pick") };
  for (const [land, { looks, line, chips }] of Object.entries(OBSTACLES)) {
    const lined = (bitmap: Bitmap) => outline(bitmap, colour(line));
    sprites[`${land}-obstacle`] = looks.map(lined);
    sprites[`${land}-chip`] = painted(frames("chip"), "wlt", chips).map(lined);
  }
  return sprites;
}
