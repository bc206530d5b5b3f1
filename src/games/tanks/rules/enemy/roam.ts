import { chance, pick } from "../../../../worker/core/random.ts";
import { DIRECTIONS, type Direction, turned } from "../../model/geometry.ts";
import type { Enemy, TankState } from "../state.ts";
import { isOpen } from "./open-directions.ts";

/** Straight on, mostly. When blocked it turns a random way, and back only at a dead end. */
export function roam(state: TankState, enemy: Enemy): Direction | null {
  const wanders = chance(state.random, state.setup.tuning.mind.wanderChance);
  if (!wanders && isOpen(state, enemy, enemy.direction)) return enemy.direction;
  const ways = DIRECTIONS.filter((direction) => isOpen(state, enemy, direction));
  const onward = ways.filter((direction) => direction !== turned(enemy.direction, 2));
  return pick(state.random, onward.length > 0 ? onward : ways) ?? null;
}
