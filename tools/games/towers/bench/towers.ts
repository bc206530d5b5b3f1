/**
 * Measures a tick of Tower Defense in a late endless wave, with the crowd kept at a fixed size and
 * spread along the whole road. It counts CPU time, and exits with 1 if a target is missed.
 */

import { ENDLESS } from "../../../../src/games/towers/info.ts";
import { commands, TARGETINGS } from "../../../../src/games/towers/model/commands.ts";
import { refusalOfGround } from "../../../../src/games/towers/model/ground.ts";
import { type Design, ENEMY_KINDS, isBoss } from "../../../../src/games/towers/model/kinds.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { TowerState } from "../../../../src/games/towers/rules/state.ts";
import { spawnEnemy } from "../../../../src/games/towers/rules/steps/spawn-enemy.ts";
import { walkEnemies } from "../../../../src/games/towers/rules/steps/walk-enemies.ts";
import type { GameEvent } from "../../../../src/shared/events.ts";
import { type Run, stepRun } from "../../../../src/worker/core/run.ts";
import { builtIn } from "../../../../tests/games/towers/rules/built-in.ts";
import { ordersFor, SPECIALISTS } from "../../../../tests/games/towers/rules/designs.ts";
import { NO_EVENTS } from "../../../../tests/games/towers/rules/play.ts";
import { range } from "../../../../tests/worker/rounds.ts";
import { median, report } from "../../../bench/parts/figures.ts";

const [ENEMIES, TOWERS, WAVE] = [300, 60, 40];
/** The first few runs also pay for compiling the code, so there are many. */
const [RUNS, TICKS] = [15, 1200];
const TARGET = { milliseconds: 0.2, growth: 10 };
/** About the time that a normal enemy takes to walk the road. */
const TICKS_TO_SPREAD = 1500;
const CANNON: Design = { kind: "normal", tier: 1, branch: 0 };
/** Ten of each ordinary enemy for one of each boss. */
const CROWD = range(10).flatMap((turn) =>
  ENEMY_KINDS.filter((kind) => turn === 0 || !isBoss(kind)),
);

function fortified(): TowerState {
  // The first map has most room, and the last level has every tower.
  const waves = ENEMY_KINDS.map((kind) => [{ kind, count: 1, every: 1 }]);
  const map = { ...builtIn(1).map, waves };
  const setup = towers.prepare({ level: 20, players: 1, difficulty: "normal", mode: ENDLESS, map });
  const state = towers.create(setup, 1);
  state.money = 1e6;
  const orders = range(setup.map.width * setup.map.height)
    .filter((cell) => !refusalOfGround(setup.map, cell, []))
    .slice(0, TOWERS)
    .flatMap((cell, index) => [
      ...ordersFor(SPECIALISTS[index % SPECIALISTS.length] ?? CANNON, cell),
      commands.target(cell, TARGETINGS[index % TARGETINGS.length] ?? "first"),
    ]);
  towers.step(state, [orders], NO_EVENTS);
  if (state.towers.length < TOWERS) throw new Error(`Level 1 has no room for ${TOWERS} towers`);
  const never = Number.POSITIVE_INFINITY;
  return Object.assign(state, { wave: WAVE, hearts: never, wait: never });
}

function topUp(state: TowerState, count: number): void {
  while (state.enemies.length < count) {
    spawnEnemy(state, CROWD[state.arrived % CROWD.length] ?? "normal", NO_EVENTS);
  }
}

function millisecondsPerTick(enemies: number): number {
  const state = fortified();
  for (const tick of range(TICKS_TO_SPREAD, 1)) {
    topUp(state, (enemies * tick) / TICKS_TO_SPREAD);
    walkEnemies(state, NO_EVENTS);
  }
  const run: Run = { tick: 0, state, music: null, actions: [] };
  const before = process.cpuUsage();
  while (run.tick < TICKS) {
    const events: GameEvent[] = [];
    topUp(state, enemies);
    stepRun(towers, run, [], events);
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / TICKS;
}

console.log(
  `Endless wave ${WAVE} against ${TOWERS} towers of every specialisation: the median of ${RUNS} runs, in processor time`,
);
const timeFor = (enemies: number) => median(range(RUNS).map(() => millisecondsPerTick(enemies)));
const [usual, tenfold] = [timeFor(ENEMIES), timeFor(10 * ENEMIES)];
const { milliseconds, growth } = TARGET;
report(
  `${ENEMIES} enemies`,
  `${usual.toFixed(3)} ms a tick`,
  `${milliseconds} ms`,
  usual < milliseconds,
);
const figure = `${tenfold.toFixed(3)} ms a tick, ${(tenfold / usual).toFixed(1)} times as much`;
report(`${10 * ENEMIES} enemies`, figure, `${growth} times`, tenfold < growth * usual);
