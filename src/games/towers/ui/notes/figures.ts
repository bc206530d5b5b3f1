/** The figures that a card gives for a tower or an enemy. */

import building from "../../../../../generated/icons/building.json";
import { appText } from "../../../../shared/text/catalogue.ts";
import { formatNumber } from "../../../../shared/text/formats.ts";
import type { AnyIcon } from "../../../../ui/parts/icon.tsx";
import type { EnemyKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { FULL, TOWER_ENTITIES } from "../../model/snapshot.ts";
import type { Tier } from "../../model/tuning/towers.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import { healthFactorAt } from "../../model/waves.ts";
import { towersText } from "../../text/index.ts";

export interface CardFigure {
  name: keyof typeof towersText.figures;
  value: string;
  /** It stands for the name where a card is short of room. */
  icon?: AnyIcon;
  /** The value before an upgrade, if that changes it. */
  before?: string;
}

type Values = Partial<Record<CardFigure["name"], string | false>>;

/** An enemy's figures, with no values. */
export const ENEMY_LEGEND = [
  { name: "health", icon: "heart", value: "" },
  { name: "shield", icon: building.range, value: "" },
  { name: "armour", icon: "shield", value: "" },
  { name: "speed", icon: "fast", value: "" },
] as const satisfies CardFigure[];

const whole = (value: number) => formatNumber(Math.round(value));
const percentOf = (fraction: number) => ({ percent: Math.round(100 * fraction) });
const gain = (fraction = 0) => fraction > 0 && towersText.gain(percentOf(fraction));

export function tenths(value: number): string {
  return formatNumber(Math.round(10 * value) / 10);
}

/** What the tower is for comes first. Damage is to one enemy with no armour. */
function towerValues(tier: Tier): Values {
  const { chill, aura, chain, ramp, burn, fire, freeze, splash, crack, againstAir } = tier;
  const damage = tier.damage * tier.rate;
  const targets = tier.volley ?? tier.pierce ?? (chain && chain.jumps + 1);
  const flame = burn ?? fire;
  return {
    slow: chill && towersText.percent(percentOf(chill.slow)),
    freeze: freeze ? towersText.seconds({ seconds: freeze }) : false,
    brittle: gain(chill?.brittle),
    rate: gain(aura?.rate),
    reach: gain(aura?.range),
    pay: gain(aura?.toll),
    damage: ramp ? `${whole(damage)}–${whole(damage * ramp.times)}` : damage > 0 && whole(damage),
    targets: targets ? whole(targets) : false,
    fire: flame && whole(flame.damage),
    air: againstAir ? `×${tenths(againstAir)}` : false,
    armour: crack ? `−${whole(crack)}` : false,
    slay: tier.slay ? towersText.ofFullHealth(percentOf(tier.slay)) : false,
    blast: splash ? tenths(splash) : false,
    range: tenths(tier.range),
  };
}

/** `present` is the tier that it would replace. */
export function towerFigures(tier: Tier, present?: Tier): CardFigure[] {
  const earlier = present ? towerValues(present) : {};
  const values = towerValues(tier);
  return (Object.keys(values) as CardFigure["name"][]).flatMap((name) => {
    const [value, before] = [values[name], earlier[name]];
    if (!value) return [];
    return before && before !== value ? { name, value, before } : { name, value };
  });
}

/** As it arrives in that wave. */
export function enemyFigures(setup: TowerSetup, kind: EnemyKind, wave: number): CardFigure[] {
  const { health, shield, armour, speed } = enemyOf(setup.tuning, kind);
  const grown = (base: number) => whole(Math.ceil(base * healthFactorAt(setup, wave)));
  return inLegendOrder({
    health: grown(health),
    shield: shield && grown(shield.health),
    armour: whole(armour),
    speed: tenths(speed),
  });
}

/** What one enemy has left. Once it has gone, only its kind's armour and speed are given. */
export function presentFigures(
  { tuning }: TowerSetup,
  { kind, id }: { kind: EnemyKind; id: number },
  entities: Int32Array,
): CardFigure[] {
  const { armour, speed } = enemyOf(tuning, kind);
  const enemy = TOWER_ENTITIES.unpack(entities).find((one) => one.id === id);
  if (!enemy) return inLegendOrder({ armour: whole(armour), speed: tenths(speed) });
  const { health, fullHealth, shield, fullShield } = enemy;
  // The snapshot rounds fractions up, so rounding down is exact for up to FULL points.
  const points = (fraction: number, full: number) => Math.floor((fraction * full) / FULL);
  return inLegendOrder({
    health: appText.outOf({ count: whole(points(health, fullHealth)), total: whole(fullHealth) }),
    shield: fullShield > 0 && whole(points(shield, fullShield)),
    armour: whole(enemy.armour),
    speed: tenths(speed),
  });
}

function inLegendOrder(values: Values): CardFigure[] {
  return ENEMY_LEGEND.flatMap((figure) => {
    const value = values[figure.name];
    return value ? { ...figure, value } : [];
  });
}
