/**
 * What one purse, spent on one kind of tower, does to more of one enemy than it can stop. It is
 * played through the real rules on level 1's road, with no pay for kills.
 */

import type { EnemyKind, TowerKind } from "../../../../src/games/towers/model/kinds.ts";
import { considered } from "../../../../src/games/towers/rules/autopilot/considered.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { Enemy } from "../../../../src/games/towers/rules/state.ts";
import { builtIn } from "./built-in.ts";
import { NO_EVENTS } from "./play.ts";

/** It buys a whole number of each kind. */
export const PURSE = 240;

const STREAMS = {
  normal: { count: 80, every: 0.25 },
  tanker: { count: 25, every: 0.8 },
  smaller: { count: 160, every: 0.125 },
  boss: { count: 4, every: 5 },
};

/** The health that it takes off them all. */
export function harmDone(tower: TowerKind, kind: EnemyKind): number {
  const setup = builtIn(1);
  setup.map = { ...setup.map, money: PURSE, toughness: 1, waves: [[{ kind, ...STREAMS[kind] }]] };
  setup.tuning.enemies[kind].pay = 0;
  const state = towers.create(setup, 1);
  state.hearts = Number.POSITIVE_INFINITY;
  const strategy = considered(setup, { kinds: [tower] });
  const seen = new Set<Enemy>();
  while (!state.outcome) {
    const command = state.wave === 0 && strategy(towers.snapshot(state));
    towers.step(state, command ? [[command]] : [], NO_EVENTS);
    const latest = state.enemies.at(-1);
    if (latest) seen.add(latest);
  }
  return [...seen].reduce((sum, one) => sum + one.fullHealth - Math.max(one.health, 0), 0);
}
