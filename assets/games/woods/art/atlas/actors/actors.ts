/** Everything in the woods that moves or can be touched. All face right. */

import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { effectSprites } from "./effects.ts";
import { fearSprites } from "./fear.ts";
import { heroSprites } from "./heroes.ts";
import { monsterSprites } from "./monsters.ts";
import { obstacleSprites } from "./obstacles.ts";
import { pickupSprites } from "./pickups.ts";
import { symbolSprites } from "./symbols.ts";
import { waypointSprites } from "./waypoints.ts";

export function actorSprites(): Sprites {
  return {
    ...heroSprites(),
    ...monsterSprites(),
    ...pickupSprites(),
    ...waypointSprites(),
    ...obstacleSprites(),
    ...effectSprites(),
    ...symbolSprites(),
    ...fearSprites(),
  };
}
