/** A bonus lands where a player can drive, without shooting, well before it vanishes. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { pick } from "../../../../worker/core/random.ts";
import { CELL, centreOf, HALF_CELL, separation, TANK_RADIUS } from "../../model/geometry.ts";
import { startsOf } from "../../model/party.ts";
import { BONUS_KINDS } from "../../model/snapshot.ts";
import { STOPS_TANKS, Tile, tilesUnder } from "../../model/terrain.ts";
import { type Events, nextId, playerTanks, type TankState } from "../state.ts";
import { nearestCrossing, reachableCrossings } from "./lanes.ts";

/** The slowest tank needs at most this share of the bonus's time to get there. */
const SHARE_SPENT_DRIVING = 0.5;

export function dropBonus(state: TankState, events: Events): void {
  const { tuning } = state.setup;
  const starts = startingPlaces(state);
  const steps = tuning.tiers[0].speed * 2 * tuning.bonuses.lasts * SHARE_SPENT_DRIVING;
  const tilesAt = (place: Point) => tilesUnder(state.terrain, place, TANK_RADIUS);
  const crossings = reachableCrossings(starts, steps, (place) => !(tilesAt(place) & STOPS_TANKS));
  const reachable = Array.from(crossings, ({ place }) => place);

  // Prefer a cell's centre, away from players and other bonuses, and outside the eagle's wall.
  const good = reachable.filter(
    (place) =>
      place.x % CELL === HALF_CELL &&
      place.y % CELL === HALF_CELL &&
      !(tilesAt(place) & Tile.fort) &&
      [...starts, ...state.bonuses].every((other) => separation(other, place) >= 2 * CELL),
  );
  const place = pick(state.random, good.length > 0 ? good : reachable);
  if (!place) return;
  const kind = pick(state.random, BONUS_KINDS);
  state.bonuses.push({ id: nextId(state), ...place, kind, left: ticks(tuning.bonuses.lasts) });
  events.oneShot("bonus-appears", place);
}

/** Where the players are or, with none on the field, where those with a life left will appear. */
function startingPlaces(state: TankState): Point[] {
  const tanks = playerTanks(state);
  if (tanks.length > 0) return tanks.map(nearestCrossing);
  const hasLife = (_: unknown, index: number) => (state.players[index]?.lives ?? 0) > 0;
  return startsOf(state.setup.map, state.players.length).filter(hasLife).map(centreOf);
}
