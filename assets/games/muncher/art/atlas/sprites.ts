/** The Muncher atlas. Cells are 16 px, in three-quarter view and lit from the top left. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { seatShapeSprites } from "../../../../art/atlases/seat-shapes.ts";
import { effectSprites } from "./effects.ts";
import { foodSprites } from "./food.ts";
import { keeperSprites } from "./keepers.ts";
import { orchardSprites } from "./orchard.ts";
import { pipSprites } from "./pip.ts";
import { shedSprites } from "./shed.ts";
import { terrainSprites } from "./terrain.ts";

export default function sprites(): Sprites {
  return {
    ...pipSprites(),
    ...keeperSprites(),
    ...foodSprites(),
    ...orchardSprites(),
    ...shedSprites(),
    ...effectSprites(),
    ...terrainSprites(),
    ...seatShapeSprites(),
  };
}
