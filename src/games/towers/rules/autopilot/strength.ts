/** A tower's strength against a threat: the damage it would deal to each enemy, over that enemy's health. */

import type { Point } from "../../../../shared/geometry.ts";
import type { TowerKind } from "../../model/kinds.ts";
import { ATTACKS, type Tier } from "../../model/tuning/towers.ts";
import { CLOSE_SIGHT } from "../steps/aim-towers.ts";
import type { Exposure } from "./exposure.ts";
import type { Threat } from "./threats.ts";

export interface Weapon {
  kind: TowerKind;
  tier: Tier;
  centre: Point;
  /** With any beacon's help. */
  rate: number;
  range: number;
}

/** The fraction of shots expected to count. Slow shells often land after their target has died. */
const HIT_RATE: Partial<Record<TowerKind, number>> = { normal: 0.7, mortar: 0.85 };
/** How often the enemies near a bullet's target are in line with it. */
const IN_LINE = 0.1;

export function strengthOf(weapon: Weapon, threat: Threat, exposure: Exposure): number {
  const { kind, tier, rate } = weapon;
  const { enemy, count, every } = threat;
  const attack = ATTACKS[kind];
  if (attack === "none" || (attack === "shell" && enemy.flight)) return 0;
  const passing = secondsInRange(weapon, threat, exposure);
  if (passing === 0) return 0;

  // Enemies that are in range together share the tower's fire.
  const together = (count * passing) / ((count - 1) * every + passing);
  const struck = attack === "pulse" ? count : struckByOneShot(tier, every * enemy.speed);
  const attention = Math.min(struck / together, 1);
  return ((HIT_RATE[kind] ?? 1) * rate * attention * passing) / hitsToKill(tier, threat);
}

function secondsInRange(
  { centre, range }: Weapon,
  threat: Threat,
  { seconds, seen }: Exposure,
): number {
  const { lane, enemy } = threat;
  let total = 0;
  for (const index of lane.coverFrom(centre, range)) total += seen[index] ?? 0;
  if (!enemy.stealth) return total;
  for (const index of lane.coverFrom(centre, CLOSE_SIGHT)) {
    total += (seconds[index] ?? 0) - (seen[index] ?? 0);
  }
  return total;
}

/** `spacing` is in cells. */
function struckByOneShot({ volley = 1, splash, pierce, chain }: Tier, spacing: number): number {
  if (splash) return 1 + (1.3 * splash) / spacing;
  if (pierce) return 1 + (pierce - 1) * Math.min(IN_LINE / spacing, 0.3);
  if (!chain) return volley;
  // Across a wider gap lightning still jumps now and then: at a bend, or to the next road.
  const carried = chain.keep * Math.min(chain.reach / spacing, 1);
  let [struck, power] = [0, 1];
  for (let jump = 0; jump <= chain.jumps; jump++, power *= carried) struck += power;
  return struck;
}

function hitsToKill(tier: Tier, { enemy, health, shield }: Threat): number {
  const { againstAir = 1, againstShields = 1, slay = 0, ramp, crack } = tier;
  const damage = Math.max(tier.damage * (enemy.flight ? againstAir : 1) + slay * health, 1);
  const armour = tier.ignoresArmour ? 0 : crack ? enemy.armour / 2 : enemy.armour;
  const hits = shield / (damage * againstShields) + health / Math.max(damage - armour, 1);
  if (!ramp) return Math.ceil(hits);
  // A beam's power grows evenly for `warming` hits, and then holds.
  const [warming, gain] = [ramp.seconds * tier.rate, ramp.times - 1];
  const whileWarming = warming * (1 + gain / 2);
  if (hits > whileWarming) return warming + (hits - whileWarming) / ramp.times;
  return Math.ceil((2 * hits) / (1 + Math.sqrt(1 + (2 * gain * hits) / warming)));
}
