/** Spawns waves. The first waits for Start; the rest follow a delay that pays if skipped. */

import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { Refusal } from "../../model/commands.ts";
import type { EnemyKind } from "../../model/level.ts";
import { centreOf } from "../../model/road.ts";
import type { Events, TowerState } from "../state.ts";
import { healthFactorAt, waveAt } from "./waves.ts";

/** Spawning waits at this many enemies, which bounds the work per tick. */
export const MAX_ENEMIES = 1000;

export function sendWaves(state: TowerState, events: Events): void {
  state.wait = countDown(state.wait);
  if (state.wave === 0 || state.wait > 0 || state.enemies.length >= MAX_ENEMIES) return;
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
  state.isPlanning = false;
  state.money += value;
  state.earned.early += value;
  if (value > 0) events.oneShot("early", { ...centreOf(state.setup.map, entrance(state)), value });
  return null;
}

function beginWave(state: TowerState, events: Events): boolean {
  const wave = waveAt(state.setup, state.wave + 1);
  if (!wave) return false;
  state.wave++;
  state.wait = 0;
  state.arrivals = wave.flatMap(({ kind, count, every }) =>
    Array.from({ length: count }, () => ({ kind, gap: ticks(every) })),
  );
  events.oneShot("wave", { value: state.wave });
  return true;
}

/** Entrances take turns. */
function entrance({ road, arrived }: TowerState): number {
  return road.entrances[arrived % road.entrances.length] ?? 0;
}

export function spawnEnemy(state: TowerState, kind: EnemyKind, events: Events): void {
  const { setup } = state;
  const cell = entrance(state);
  const health = Math.ceil(setup.tuning.enemies[kind].health * healthFactorAt(setup, state.wave));
  state.arrived++;
  state.enemies.push({
    id: ++state.lastId,
    ...centreOf(setup.map, cell),
    heading: { x: 0, y: 1 },
    kind,
    health,
    fullHealth: health,
    // A finished step onto the entrance, so that its first move picks a direction.
    from: cell,
    to: cell,
    along: 1,
  });
  if (kind === "boss") events.oneShot("boss", centreOf(setup.map, cell));
}
