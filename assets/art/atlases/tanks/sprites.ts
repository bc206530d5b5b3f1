/** The Tank Battle atlas. Cells are 16 px, seen from above and lit from the top left. */

import type { Sprites } from "../../../../tools/art/grids.ts";
import { auraSprites } from "./auras.ts";
import { cloudSprites } from "./clouds.ts";
import { effectSprites } from "./effects.ts";
import { objectiveSprites } from "./objectives.ts";
import { tankSprites } from "./tanks.ts";
import { terrainSprites } from "./terrain.ts";

export default function sprites(): Sprites {
  return {
    ...tankSprites(),
    ...objectiveSprites(),
    ...effectSprites(),
    ...auraSprites(),
    ...cloudSprites(),
    ...terrainSprites(),
  };
}
