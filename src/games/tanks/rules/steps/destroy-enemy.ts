import { positionOf } from "../../model/geometry.ts";
import type { Enemy, Events, Player, TankState } from "../state.ts";
import { dropBonus } from "./drop-bonus.ts";

/** Without a `scorer`, as with a grenade, nobody gets the points. */
export function destroyEnemy(
  state: TankState,
  enemy: Enemy,
  scorer: Player | null,
  events: Events,
): void {
  const points = scorer ? state.setup.tuning.enemies[enemy.kind].points : 0;
  if (scorer) {
    scorer.kills[enemy.kind]++;
    scorer.killPoints += points;
  }
  state.enemies = state.enemies.filter((other) => other !== enemy);
  events.oneShot("enemy-destroyed", { ...positionOf(enemy), player: scorer?.index, value: points });
  if (enemy.carrier) dropBonus(state, events);
}
