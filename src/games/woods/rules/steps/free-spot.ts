import type { Point } from "../../../../shared/geometry.ts";
import { MAX_PLAYERS } from "../../../../shared/round.ts";
import { isParty } from "../../model/setup.ts";
import { SOLID, Tile } from "../../model/terrain.ts";
import { activeHeroes, standingHero, type WoodsState } from "../state.ts";
import { bodyOf, HERO, touches } from "./boxes.ts";
import { isOnSafeGround } from "./safe-ground.ts";

/** Pixels between heroes who are set down side by side. */
export const SPACING = 12;
const OBSTACLES = SOLID | Tile.thorns | Tile.hangingThorns | Tile.door;

/**
 * Where to set a hero down. A pair shares `place`. A party lines up beside it, trying each of
 * `ways` for as far as the ground is safe and unbroken, and shares it only where there is no room.
 */
export function freeSpotNear(state: WoodsState, { x, y }: Point, ways = [-1, 1]): Point {
  const isFree = (at: number) =>
    activeHeroes(state).every((hero) => Math.abs(hero.x - at) + Math.abs(hero.y - y) >= SPACING);
  if (!isParty(state.setup) || isFree(x)) return { x, y };
  for (const way of ways) {
    for (let place = 1; place < MAX_PLAYERS; place++) {
      const spot = { x: x + way * place * SPACING, y };
      if (!hasRoom(state, spot)) break;
      if (isFree(spot.x)) return spot;
    }
  }
  return { x, y };
}

/** Tested half a body to each side, so that nobody is left on the very edge of a pit. */
function hasRoom(state: WoodsState, { x, y }: Point): boolean {
  if (touches(state.terrain, bodyOf(standingHero(0, { x, y })), OBSTACLES)) return false;
  return [-HERO.halfWidth, HERO.halfWidth].every((side) =>
    isOnSafeGround(state, standingHero(0, { x: x + side, y })),
  );
}
