/** "fire" shoots whenever the gun is ready. "auto-fire" spares the wall round one's own eagle. */

import type { ActionList } from "../../../../shared/actions.ts";
import { BULLET_RADIUS, CELL, centreOf, moved, separation } from "../../model/geometry.ts";
import { clearanceAhead, STOPS_BULLETS } from "../../model/terrain.ts";
import { type Events, isActive, type PlayerTank } from "../state.ts";
import { fireIfLoaded } from "../steps/fire-players.ts";
import { rangeTo } from "../steps/shooting.ts";
import type { ContestState, Rival } from "./state.ts";

/** From an eagle's centre to a shell that touches the outside of its fort. */
const FORT_REACH = 1.5 * CELL + BULLET_RADIUS;

export function fire(state: ContestState, player: Rival, held: ActionList, events: Events): void {
  const { tank } = player;
  if (!isActive(tank)) return;
  if (held.includes("fire") || (held.includes("auto-fire") && isSafe(state, player, tank))) {
    fireIfLoaded(state, player, tank, events);
  }
}

function isSafe(state: ContestState, { side }: Rival, tank: PlayerTank): boolean {
  const eagle = state.eagles[side];
  if (!eagle) return true;
  const range = clearanceAhead(state.terrain, tank, BULLET_RADIUS, tank.direction, STOPS_BULLETS);
  return (
    separation(moved(tank, tank.direction, range), centreOf(eagle.cell)) > FORT_REACH ||
    state.players.some(
      (other) => other.side !== side && other.tank && rangeTo(tank, other.tank) < range,
    )
  );
}
