/** The atlas of Out of the Woods. Tiles are 16 px, seen from the side and lit from the top left. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { seatShapeSprites } from "../../../../art/atlases/seat-shapes.ts";
import { actorSprites } from "./actors/actors.ts";
import { forestSprites } from "./forest/sprites.ts";
import { groundSprites } from "./ground/sprites.ts";

export default function sprites(): Sprites {
  return { ...forestSprites(), ...groundSprites(), ...actorSprites(), ...seatShapeSprites() };
}
