/** Each player has their own cooldown for each ability. They run only while the enemy moves. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Refusal } from "../../model/commands.ts";
import { centreOf, groundOf, isRoad } from "../../model/ground.ts";
import { ABILITIES, type Ability } from "../../model/kinds.ts";
import { healthFactorAt } from "../../model/waves.ts";
import type { Events, Tower, TowerState } from "../state.ts";
import type { Order } from "./building.ts";
import { addZone } from "./zones.ts";

export function cast(
  state: TowerState,
  { player, cell }: Order,
  ability: Ability | undefined,
  events: Events,
): Refusal | null {
  const { setup } = state;
  const figures = ability && setup.tuning.abilities?.[ability];
  const cooldowns = state.cooldowns[player];
  if (!ability || !figures || !cooldowns) return "unknown";
  const { radius, seconds, cooldown } = figures;
  const [ground, centre] = [groundOf(setup.map, cell), centreOf(setup.map, cell)];
  if (ground === undefined) return "outside";
  if (!state.hasStarted) return "not-started";
  if (cooldowns[ability] > 0) return "recharging";
  if (ability === "barricade" && !isRoad(ground)) return "needs-road";
  const weapons = weaponsNear(state, centre, radius);
  if (ability === "rally" && weapons.length === 0) return "needs-towers";

  cooldowns[ability] = ticks(cooldown);
  if (ability === "rally") {
    for (const tower of weapons) Object.assign(tower, { rallied: ticks(seconds), jammed: 0 });
  } else {
    const damage = "damage" in figures ? figures.damage * healthFactorAt(setup, state.wave) : 0;
    const source = { buyers: [player], report: null, boost: null };
    addZone(state, { kind: ability, ...centre, radius, damage, source }, seconds);
  }
  events.oneShot(ability === "barrage" ? "incoming" : ability, { ...centre, value: radius });
  return null;
}

export function weaponsNear({ towers }: TowerState, centre: Point, radius: number): Tower[] {
  return towers.filter((tower) => tower.kind !== "beacon" && distance(tower, centre) <= radius);
}

export function rechargeAbilities(state: TowerState, events: Events): void {
  for (const [player, cooldowns] of state.cooldowns.entries()) {
    for (const [value, ability] of ABILITIES.entries()) {
      if (cooldowns[ability] === 0) continue;
      cooldowns[ability]--;
      if (cooldowns[ability] === 0) events.oneShot("ready", { player, value });
    }
  }
}
