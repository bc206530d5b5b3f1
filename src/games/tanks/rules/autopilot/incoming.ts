/** Everyone else's bullets, each followed until a wall or one of the autopilot's own stops it. */

import { BULLET_RADIUS } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { STOPS_BULLETS, Tile, tilesUnder } from "../../model/terrain.ts";
import { CANCEL_REACH } from "../reach.ts";
import { collisionTime, type Leg, NEVER, placeAt } from "./course.ts";
import { flightOf } from "./forecast.ts";
import type { FieldView } from "./world-view.ts";

export interface Incoming {
  flight: Leg;
  /** An enemy's, which can be shot down. */
  isHostile: boolean;
  strikesFort: boolean;
  strikesEagle: boolean;
}

export function incomingBullets(world: FieldView): Incoming[] {
  const own = world.bullets
    .filter(({ player }) => player === world.player)
    .map((bullet) => flightOf(world, bullet));
  return world.bullets
    .filter(({ player }) => player !== world.player)
    .map((bullet) => {
      const flight = flightOf(world, bullet);
      const isHostile = bullet.player === NO_PLAYER;
      const cancelled = isHostile ? collisionTime(flight, own, CANCEL_REACH) : NEVER;
      const end = tilesUnder(world.terrain, placeAt(flight, flight.end + 0.1), BULLET_RADIUS);
      const struck = isHostile && cancelled === NEVER ? end : 0;
      flight.end = Math.min(flight.end, cancelled);
      return {
        flight,
        isHostile,
        strikesFort: (struck & Tile.fort) !== 0,
        strikesEagle: (struck & STOPS_BULLETS) === Tile.eagle,
      };
    });
}
