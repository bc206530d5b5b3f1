/** What the coming waves will send. A threat is one group of enemies on one lane. */

import { routeOfWave, type Wave } from "../../model/level.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { EnemyTuning } from "../../model/tuning/enemies.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import { healthFactorAt, waveAt } from "../../model/waves.ts";
import type { findLanes, Lane } from "./lanes.ts";

export interface Threat {
  enemy: EnemyTuning;
  lane: Lane;
  /** What must be taken off each, allowing for what it may get back. */
  health: number;
  shield: number;
  /** How many come this way, and the seconds between them. */
  count: number;
  every: number;
  weight: number;
}

/** How much the present wave matters, then the next, and so on. */
const WAVE_WEIGHTS = [0.6, 1, 0.7, 0.4];
/** Rough factors on health: in a wave with healers, for a shield, and for a brood's head start. */
const ALLOWANCE = { healers: 1.3, regrowth: 1.8, brood: 1.6 };

export function threatsFrom(
  setup: TowerSetup,
  lanes: ReturnType<typeof findLanes>,
  present: number,
): Threat[] {
  const { map, tuning } = setup;
  // With no money to come, the last wave has to be provided for from the start.
  const weights = tuning.isUnpaid ? map.waves.map(() => 1) : WAVE_WEIGHTS;
  return weights.flatMap((weight, ahead) => {
    const wave = present + ahead;
    const groups = waveAt(setup, wave) ?? [];
    const { roads = [], flights = [] } = lanes[routeOfWave(map, wave)] ?? lanes[0] ?? {};
    const isMended = groups.some(({ kind }) => enemyOf(tuning, kind).heal);
    const factor = healthFactorAt(setup, wave) * (isMended ? ALLOWANCE.healers : 1);
    return withBroods(setup, groups).flatMap(({ kind, count, every, headStart }) => {
      const enemy = enemyOf(tuning, kind);
      const ways = enemy.flight === "direct" ? flights : roads;
      const health = enemy.health * factor * headStart;
      const shield = (enemy.shield?.health ?? 0) * factor * ALLOWANCE.regrowth;
      return ways.map((lane) => ({
        enemy,
        lane,
        health,
        shield,
        count,
        every,
        weight: weight / ways.length,
      }));
    });
  });
}

function withBroods({ tuning }: TowerSetup, groups: Wave) {
  return groups.flatMap((group) => {
    const parents = { ...group, headStart: 1 };
    const { brood } = enemyOf(tuning, group.kind);
    if (!brood) return [parents];
    const [count, every] = [group.count * brood.count * brood.litters, group.every / brood.count];
    return [parents, { kind: brood.kind, count, every, headStart: ALLOWANCE.brood }];
  });
}
