/** Spawns waves. The first waits for Start; the rest follow a delay that pays if skipped. */

import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { Refusal } from "../../model/commands.ts";
import { centreOf } from "../../model/ground.ts";
import { routeOfWave } from "../../model/level.ts";
import { waveAt } from "../../model/waves.ts";
import { saveCheckpoint } from "../checkpoints.ts";
import type { Events, TowerState } from "../state.ts";
import { MAX_ENEMIES, nextEntrance, spawnEnemy } from "./spawn-enemy.ts";

export function sendWaves(state: TowerState, events: Events): void {
  state.wait = countDown(state.wait);
  if (!state.hasStarted || state.wait > 0 || state.enemies.length >= MAX_ENEMIES) return;
  if (state.arrivals.length === 0) beginWave(state, events);
  const arrival = state.arrivals.shift();
  if (!arrival) return;
  spawnEnemy(state, arrival.kind, events);
  state.wait = state.arrivals.length > 0 ? arrival.gap : ticks(state.setup.tuning.rest);
}

export function earlyBonus({ setup, arrivals, wait }: TowerState): number {
  return arrivals.length > 0 ? 0 : Math.floor((wait / TICKS_PER_SECOND) * setup.tuning.earlyPay);
}

/** Calling a wave also ends a planning pause. */
export function callWave(state: TowerState, events: Events): Refusal | null {
  if (state.arrivals.length > 0) return "wave-arriving";
  const value = earlyBonus(state);
  if (!beginWave(state, events)) return "no-wave";
  state.hasStarted = true;
  state.isPlanning = false;
  state.money += value;
  state.ledger.earned.early += value;
  const entrance = centreOf(state.setup.map, nextEntrance(state));
  if (value > 0) events.oneShot("early", { ...entrance, value });
  return null;
}

function beginWave(state: TowerState, events: Events): boolean {
  const { map } = state.setup;
  const wave = waveAt(state.setup, state.wave + 1);
  if (!wave) return false;
  saveCheckpoint(state);
  state.wave++;
  state.wait = 0;
  state.arrivals = wave.flatMap(({ kind, count, every }) =>
    Array.from({ length: count }, () => ({ kind, gap: ticks(every) })),
  );
  events.oneShot("wave", { value: state.wave });
  if (routeOfWave(map, state.wave) !== routeOfWave(map, state.wave - 1)) events.oneShot("switch");
  return true;
}
