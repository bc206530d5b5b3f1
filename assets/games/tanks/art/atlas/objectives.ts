/** What the players defend and what they collect. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { compose, mapPixels, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const eagle = openSheet(new URL("eagle.txt", import.meta.url));
const bonuses = openSheet(new URL("bonuses.txt", import.meta.url));

const IDLE_POSES = [0, 1, 0, 2, 3, 2];
const BONUSES = ["helmet", "clock", "shovel", "star", "grenade", "tank", "pistol"];

/** The diagonal (x + y) that the glint has reached in each frame after the first. */
const GLINT_DIAGONALS = [7, 14, 21];

/** The glint passes behind the icon, which therefore reads in every frame. */
function bonusFrames(name: string): Bitmap[] {
  const badge = bonuses.frame("badge");
  const glints = GLINT_DIAGONALS.map((diagonal) =>
    mapPixels(badge, (pixel, x, y) => {
      if (Math.abs(x + y - diagonal) > 2 || pixel === colour("ink")) return pixel;
      return colour(pixel === colour("navy") ? "blue" : "lemon");
    }),
  );
  return [badge, ...glints].map((plate) => compose(plate, [[bonuses.frame(name), 2, 2]]));
}

export function objectiveSprites(): Sprites {
  const ruin = outline(eagle.frame("ruin"));
  return {
    eagle: IDLE_POSES.map((pose) => outline(eagle.frame("eagle", pose))),
    // The second team's, black with a red eye.
    "eagle-black": IDLE_POSES.map((pose) =>
      outline(recolour(eagle.frame("eagle", pose), "wlkAaBb", "dnRtsdn"), colour("silver")),
    ),
    "eagle-ruin": eagle.frames("smoulder").map((fire) => compose(ruin, [[fire, 0, 0]])),
    ...Object.fromEntries(BONUSES.map((name) => [`bonus-${name}`, bonusFrames(name)])),
  };
}
