/** The Tank Battle atlas. Cells are 16 px, seen from above and lit from the top left. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { seatShapeSprites } from "../../../../art/atlases/seat-shapes.ts";
import { auraSprites } from "./auras.ts";
import { contestSprites } from "./contest.ts";
import { effectSprites } from "./effects.ts";
import { explosionSprites } from "./explosions.ts";
import { objectiveSprites } from "./objectives.ts";
import { seatBadges, tankSprites } from "./tanks.ts";
import { terrainSprites } from "./terrain.ts";

export default function sprites(): Sprites {
  return {
    ...tankSprites(),
    ...objectiveSprites(),
    ...effectSprites(),
    ...auraSprites(),
    ...explosionSprites(),
    ...terrainSprites(),
    ...seatShapeSprites(),
    ...seatBadges(),
    ...contestSprites(),
  };
}
