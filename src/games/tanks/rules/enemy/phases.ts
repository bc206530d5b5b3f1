/**
 * Each enemy cycles through three phases: roam, chase the nearest player, attack the eagle. One
 * that is beyond the horizon from all targets heads for the nearest instead.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { centreOf } from "../../model/geometry.ts";
import type { TankSetup } from "../../model/setup.ts";
import { type Enemy, playerTanks, type TankState } from "../state.ts";
import { distantGoal } from "../steps/horizon.ts";
import { manhattanDistance } from "../steps/lanes.ts";

type Phase = "roam" | "chase" | "eagle";

export function phaseAt({ level, tuning: { mind } }: TankSetup, age: number): Phase {
  const shortened = (seconds: number) =>
    ticks(Math.max(seconds - mind.lessPerLevel * (level - 1), mind.shortest));
  const roam = shortened(mind.roam);
  const chase = shortened(mind.chase);
  const time = age % (roam + chase + ticks(mind.eagle));
  return time < roam ? "roam" : time < roam + chase ? "chase" : "eagle";
}

/** Null when the enemy should roam, as it does in any phase while no player is alive. */
export function goalOf(state: TankState, enemy: Enemy): Point | null {
  const distant = distantGoal(state, enemy);
  if (distant) return distant;
  const phase = phaseAt(state.setup, enemy.age);
  const tanks = playerTanks(state);
  if (phase === "roam" || tanks.length === 0 || state.outcome) return null;
  if (phase === "eagle") return centreOf(state.setup.map.eagle);
  const distanceTo = (tank: Point) => manhattanDistance(tank, enemy);
  return tanks.reduce((nearest, tank) => (distanceTo(tank) < distanceTo(nearest) ? tank : nearest));
}
