/** The Out of the Woods atlas. Tiles are 16 px, seen from the side and lit from the top left. */

import type { Sprites } from "../../../../tools/art/grids.ts";
import { actorSprites } from "./actors/actors.ts";

export default function sprites(): Sprites {
  return {
    ...actorSprites(),
  };
}
