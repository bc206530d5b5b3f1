/**
 * A bullet knocks out the brick quarters that it touches: two where it meets the middle of a face,
 * one where it is off centre. Steel and the field's edge only stop it.
 */

import type { Terrain } from "../../../../shared/snapshot.ts";
import { BULLET_RADIUS, centreOf, positionOf } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import {
  firstQuarter,
  lastQuarter,
  quarterAt,
  STOPS_BULLETS,
  Tile,
  tilesUnder,
} from "../../model/terrain.ts";
import type { Bullet, Events, TankState } from "../state.ts";
import { isHeard } from "./horizon.ts";

export function hitTerrain(state: TankState, bullet: Bullet, events: Events): void {
  const tiles = tilesUnder(state.terrain, bullet, BULLET_RADIUS);
  if (!(tiles & STOPS_BULLETS)) return;
  bullet.spent = true;
  const broken = tiles & Tile.brick && breakBricks(state.terrain, bullet);
  if (broken & Tile.fort && bullet.player === NO_PLAYER && !state.outcome) {
    state.fortWasHit = true;
    events.oneShot("eagle-alarm", centreOf(state.setup.map.eagle));
  }
  if (!isHeard(state, bullet)) return;
  const struck = surfaceOf(tiles);
  if (struck === "eagle") hitEagle(state, bullet, events);
  else events.oneShot(struck, { ...positionOf(bullet), player: bullet.player });
}

/** What takes the hit, of the tiles that have stopped a bullet. */
export function surfaceOf(tiles: number): "brick" | "steel" | "eagle" | "edge" {
  if (tiles & Tile.brick) return "brick";
  if (tiles & Tile.steel) return "steel";
  return tiles & Tile.eagle ? "eagle" : "edge";
}

/** Gives the flags of the quarters that broke. */
export function breakBricks(terrain: Terrain, { x, y }: Bullet): number {
  let broken = 0;
  for (let row = firstQuarter(y, BULLET_RADIUS); row <= lastQuarter(y, BULLET_RADIUS); row++) {
    const last = lastQuarter(x, BULLET_RADIUS);
    for (let column = firstQuarter(x, BULLET_RADIUS); column <= last; column++) {
      const tile = quarterAt(terrain, column, row);
      if (!(tile & Tile.brick)) continue;
      terrain.cells[row * terrain.columns + column] = tile & ~Tile.brick;
      broken |= tile;
    }
  }
  terrain.revision++;
  return broken;
}

function hitEagle(state: TankState, bullet: Bullet, events: Events): void {
  const harmless = bullet.player !== NO_PLAYER && !state.setup.playersHurtEagle;
  if (harmless || !state.eagleStands || state.outcome) {
    events.oneShot("deflect", positionOf(bullet));
    return;
  }
  state.eagleStands = false;
  state.isOwnGoal = bullet.player !== NO_PLAYER;
  events.oneShot("eagle-destroyed", { ...centreOf(state.setup.map.eagle), player: bullet.player });
}
