/**
 * Estimates how well towers would hold against the coming waves, using only figures that a player
 * can see. A threat is one enemy group on one lane. A tower's strength against it is the damage it
 * would deal to each enemy, as a multiple of that enemy's health.
 */

import { centreOf } from "../../model/ground.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerInfo } from "../../model/snapshot.ts";
import { healthFactorAt, waveAt } from "../steps/waves.ts";
import { coverOf, findLanes, type Lane } from "./lanes.ts";

export type Placement = Pick<TowerInfo, "cell" | "kind" | "tier">;

/** How much the present wave matters, then the next, then the one after. */
const WAVE_WEIGHTS = [1, 1, 0.25];
/** The fraction of shots expected to count. Slow shells often land after their target has died. */
const HIT_RATE = { normal: 0.6, sniper: 1, gun: 1 };
/** Keeps the danger of an undefended lane finite. */
const LEAST_STRENGTH = 0.3;

export class Forecast {
  private readonly lanes: Lane[];
  private readonly covers = new Map<string, number[]>();
  private groups: ReturnType<typeof groupsFrom> = [];

  constructor(private readonly setup: TowerSetup) {
    this.lanes = findLanes(setup.map);
  }

  lookAheadFrom(wave: number): void {
    this.groups = groupsFrom(this.setup, wave);
  }

  /** Against each threat: the lanes of the first group, then those of the second, and so on. */
  strengthOf(tower: Placement): number[] {
    const { tiers } = this.setup.tuning.towers[tower.kind];
    const { damage, rate, range } = tiers[tower.tier - 1] ?? tiers[0];
    const covers = this.coversFrom(tower.cell, range);
    const meanCover = covers.reduce((sum, cover) => sum + cover, 0) / covers.length;
    return this.groups.flatMap(({ health, armour, speed, count, every }) => {
      const hits = Math.ceil(health / Math.max(damage - armour, 1));
      const killsPerSecond = (HIT_RATE[tower.kind] * rate) / hits;
      const passing = meanCover / speed;
      // Enemies that are in range together share the tower's fire.
      const attention = passing && Math.min(1, ((count - 1) * every + passing) / (count * passing));
      return covers.map((cover) => (killsPerSecond * attention * cover) / speed);
    });
  }

  strengthOfAll(towers: readonly Placement[]): number[] {
    const none = new Array<number>(this.groups.length * this.lanes.length).fill(0);
    return towers.reduce((sum, tower) => combined(sum, this.strengthOf(tower)), none);
  }

  /** It falls steeply with strength, so the weakest point of a defence counts for most. */
  dangerAt(strengths: readonly number[]): number {
    return strengths.reduce((sum, strength, threat) => {
      const { weight = 0 } = this.groups[Math.floor(threat / this.lanes.length)] ?? {};
      return sum + weight / ((strength + LEAST_STRENGTH) * (strength + LEAST_STRENGTH));
    }, 0);
  }

  private coversFrom(cell: number, range: number): number[] {
    const [key, centre] = [`${cell} ${range}`, centreOf(this.setup.map, cell)];
    const covers = this.covers.get(key) ?? this.lanes.map((lane) => coverOf(lane, centre, range));
    this.covers.set(key, covers);
    return covers;
  }
}

/** A sign of -1 takes the second away from the first. */
export function combined(first: readonly number[], second: readonly number[], sign = 1): number[] {
  return first.map((strength, threat) => strength + sign * (second[threat] ?? 0));
}

function groupsFrom(setup: TowerSetup, present: number) {
  return WAVE_WEIGHTS.flatMap((weight, ahead) =>
    (waveAt(setup, present + ahead) ?? []).map(({ kind, count, every }) => {
      const { health, armour, speed } = setup.tuning.enemies[kind];
      const factor = healthFactorAt(setup, present + ahead);
      return { health: health * factor, armour, speed, count, every, weight };
    }),
  );
}
