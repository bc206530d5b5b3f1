/** Estimates how well some towers would hold against the coming waves, from figures that a player can see. */

import { distance } from "../../../../shared/geometry.ts";
import { centreOf } from "../../model/ground.ts";
import type { Design } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { type Exposure, exposureOf, isSupport, type Support } from "./exposure.ts";
import { strengthOf, type Weapon } from "./strength.ts";
import type { Threat } from "./threats.ts";

export interface Placement extends Design {
  cell: number;
}

/** Keeps the danger of an undefended lane finite. */
const LEAST_STRENGTH = 0.8;

export class Forecast {
  /** It falls steeply with strength, so the weakest point of a defence counts for most. */
  readonly danger: number;
  private readonly supports: Support[];
  private readonly fronts: { threat: Threat; exposure: Exposure; strength: number }[];

  constructor(
    private readonly setup: TowerSetup,
    private readonly threats: readonly Threat[],
    private readonly towers: readonly Placement[],
  ) {
    this.supports = towers
      .map((tower) => this.figuresOf(tower))
      .filter(({ tier }) => isSupport(tier));
    const weapons = towers.map((tower) => this.weaponOf(tower));
    this.fronts = threats.map((threat) => {
      const exposure = exposureOf(threat, this.supports);
      let strength = exposure.burns / (threat.health + threat.shield);
      for (const weapon of weapons) strength += strengthOf(weapon, threat, exposure);
      return { threat, exposure, strength };
    });
    this.danger = this.fronts.reduce(
      (sum, { threat, strength }) => sum + dangerOf(threat, strength),
      0,
    );
  }

  /** With one more tower, which replaces any on its cell. */
  dangerWith(tower: Placement): number {
    if (isSupport(this.figuresOf(tower).tier)) {
      const others = this.towers.filter(({ cell }) => cell !== tower.cell);
      return new Forecast(this.setup, this.threats, [...others, tower]).danger;
    }
    const replaced = this.towers.find(({ cell }) => cell === tower.cell);
    const [gained, lost] = [this.weaponOf(tower), replaced && this.weaponOf(replaced)];
    let danger = 0;
    for (const { threat, exposure, strength } of this.fronts) {
      const rest = lost ? strength - strengthOf(lost, threat, exposure) : strength;
      danger += dangerOf(threat, rest + strengthOf(gained, threat, exposure));
    }
    return danger;
  }

  private figuresOf(tower: Placement): Support {
    return { centre: centreOf(this.setup.map, tower.cell), tier: tierOf(this.setup.tuning, tower) };
  }

  private weaponOf(tower: Placement): Weapon {
    const { centre, tier } = this.figuresOf(tower);
    const weapon = { kind: tower.kind, tier, centre, rate: tier.rate, range: tier.range };
    for (const support of this.supports) {
      const { aura, range } = support.tier;
      if (!aura || distance(support.centre, centre) > range) continue;
      weapon.rate = Math.max(weapon.rate, tier.rate * (1 + aura.rate));
      weapon.range = Math.max(weapon.range, tier.range * (1 + (aura.range ?? 0)));
    }
    return weapon;
  }
}

function dangerOf({ weight }: Threat, strength: number): number {
  const square = (strength + LEAST_STRENGTH) * (strength + LEAST_STRENGTH);
  return weight / (square * square);
}
