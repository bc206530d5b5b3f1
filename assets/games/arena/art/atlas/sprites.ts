/** The Bot Arena atlas, at three pixels to a unit of the map, lit from the top left. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { seatShapeSprites } from "../../../../art/atlases/seat-shapes.ts";
import { auraSprites } from "./auras.ts";
import { effectSprites } from "./effects.ts";
import { robotSprites } from "./robots.ts";
import { stadiumSprites } from "./stadium.ts";

export default function sprites(): Sprites {
  return {
    ...robotSprites(),
    ...effectSprites(),
    ...auraSprites(),
    ...stadiumSprites(),
    ...seatShapeSprites(),
  };
}
