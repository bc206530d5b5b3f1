/** The Tower Defense atlas. Cells are 16 px, in three-quarter view and lit from the top left. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { abilitySprites } from "./abilities.ts";
import { buildingSprites } from "./buildings.ts";
import { circleSprites } from "./circles.ts";
import { effectSprites } from "./effects.ts";
import { enemySprites } from "./enemies.ts";
import { shotSprites } from "./shots.ts";
import { terrainSprites } from "./terrain.ts";
import { towerSprites } from "./towers.ts";

const badges = openSheet(new URL("badges.txt", import.meta.url));

export default function sprites(): Sprites {
  return {
    ...towerSprites(),
    ...shotSprites(),
    ...circleSprites(),
    ...abilitySprites(),
    ...enemySprites(),
    ...buildingSprites(),
    ...effectSprites(),
    ...terrainSprites(),
    badge: badges.frames("badge").map((frame) => outline(frame)),
  };
}
