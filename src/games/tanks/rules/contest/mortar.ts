/**
 * A player who is out of a bout steers a mortar's sight. Its shell lands after a warning, and stuns
 * but never destroys, so that the bout is still won by those who are in it.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import { countDown, ticks } from "../../../../shared/time.ts";
import { CELL, HALF_CELL, moved, positionOf, separation } from "../../model/geometry.ts";
import { type Events, type PlayerTank, playerTanks } from "../state.ts";
import { steeringOf } from "../steps/move-players.ts";
import { unitsPerTick } from "../units.ts";
import type { ContestState, Rival, Sight } from "./state.ts";

/** A tank is stunned when its centre is nearer than this to the sight's. */
export const BLAST_REACH = CELL;

export function workMortar(
  state: ContestState,
  player: Rival,
  held: ActionList,
  events: Events,
): void {
  const { sight, index } = player;
  if (!sight) return;
  const { mortar, stun } = state.setup.tuning;
  if (sight.flight > 0) {
    if (--sight.flight > 0) return;
    events.oneShot("mortar-lands", positionOf(sight));
    for (const tank of tanksUnder(state, sight)) {
      tank.stun = ticks(stun);
      events.oneShot("stun", { ...positionOf(tank), value: tank.id });
    }
    return;
  }
  steerSight(state, sight, held);
  sight.reload = countDown(sight.reload);
  const wants =
    held.includes("fire") || (held.includes("auto-fire") && tanksUnder(state, sight).length > 0);
  if (!wants || sight.reload > 0) return;
  sight.flight = ticks(mortar.flight);
  sight.reload = ticks(mortar.reload);
  events.oneShot("mortar-fire", { ...positionOf(sight), player: index });
}

function steerSight({ setup }: ContestState, sight: Sight, held: ActionList): void {
  const direction = steeringOf(held);
  if (direction === null) return;
  const { x, y } = moved(sight, direction, unitsPerTick(setup.tuning.mortar.speed));
  const within = (at: number, cells: number) =>
    Math.min(Math.max(at, HALF_CELL), cells * CELL - HALF_CELL);
  sight.x = within(x, setup.map.width);
  sight.y = within(y, setup.map.height);
}

function tanksUnder(state: ContestState, sight: Sight): PlayerTank[] {
  return playerTanks(state).filter(
    (tank) => tank.shield === 0 && separation(tank, sight) < BLAST_REACH,
  );
}
