/** Rollback's cost, and the time spent waiting on a simulated mobile network. */

import { modeOf } from "../../../src/games/modes.ts";
import type { GameId } from "../../../src/games/registry.ts";
import type { Replay } from "../../../src/shared/formats/replay.ts";
import { actionsAt, parseReplay } from "../../../src/worker/core/recording.ts";
import { startRun, stepRun } from "../../../src/worker/core/run.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { Prediction } from "../../../src/worker/online/prediction.ts";
import { copyRun } from "../../../src/worker/online/state-copy.ts";
import {
  gameScript,
  lastLevelOf,
  MODES_FOR_SEVERAL,
} from "../../../tests/worker/online/scripts.ts";
import { SimulatedRound } from "../../../tests/worker/online/simulated-round.ts";
import { accepted, range } from "../../../tests/worker/rounds.ts";
import { autoplay } from "./autoplay.ts";
import { report } from "./figures.ts";

const TARGET = { waiting: 0.01, milliseconds: 2 };
const MOBILE = { roundTrip: 150, jitter: 30, loss: 0.02 };
const [SEEDS, SECONDS] = [10, 60];
const [DEPTH, ROLLBACKS] = [12, 500];

const FIRST_MODES = MODES_FOR_SEVERAL.filter(
  ({ id }, index) => MODES_FOR_SEVERAL[index - 1]?.id !== id,
);
/** Without a mode for players' own maps, which has no levels to measure. */
const BUILT_IN_MODES = MODES_FOR_SEVERAL.filter(
  (one) => FIRST_MODES.includes(one) || modeOf(one.id, one.mode).levels.kind !== "custom",
);

const nameOf = (id: GameId, mode?: string) => [id, mode].filter(Boolean).join(" ");

export async function measureWaiting(): Promise<void> {
  for (const { id, mode } of FIRST_MODES) {
    const shares = [await waitingShare(id, mode, true), await waitingShare(id, mode, false)];
    const [stream, datagrams] = shares.map((share) => `${(100 * share).toFixed(2)}%`);
    const isMet = Math.max(...shares) < TARGET.waiting;
    report(`ticks waiting, ${id}`, `${stream} relayed, ${datagrams} direct`, "1%", isMet);
  }
}

/** Of the device that waits the most. */
async function waitingShare(id: GameId, mode: string | undefined, isStream: boolean) {
  let [waited, played] = [0, 0];
  for (const seed of range(SEEDS, 1)) {
    const script = await gameScript(id, { mode, difficulty: "easy" }, seed);
    const round = new SimulatedRound({ ...script, conditions: { ...MOBILE, isStream } });
    round.runUntil(() => round.devices.some(({ status }) => status.isOver), 1000 * SECONDS);
    waited += Math.max(...round.devices.map(({ status }) => status.stalledTicks));
    played += round.device("a").status.tick;
  }
  return waited / (waited + played);
}

export async function measureRollbacks(): Promise<void> {
  for (const { id, mode } of BUILT_IN_MODES) {
    const levels = range(lastLevelOf(id, mode), 1);
    const request = { mode, players: 2, names: range(10).map(String) };
    const costs = [];
    for (const level of levels)
      costs.push(await costOf(id, await autoplay(id, { ...request, level })));
    const most = Math.max(...costs);
    const figure = `${most.toFixed(2)} ms, in level ${levels[costs.indexOf(most)]}`;
    const isMet = most < TARGET.milliseconds;
    report(`rollback, ${nameOf(id, mode)}`, figure, `${TARGET.milliseconds} ms`, isMet);
  }
}

/** At the tick with the most entities: the copy, the ticks, their events and the snapshot. */
async function costOf(id: GameId, replay: Replay): Promise<number> {
  const game = await loadDefinition(id, replay.setup.mode);
  const parsed = accepted(parseReplay(game, replay));
  const run = startRun(game, parsed.config);
  let busiest = { entities: -1, run };
  while (run.tick < replay.ticks - DEPTH) {
    const entities = game.snapshot(run.state).entities.length;
    if (entities > busiest.entities) busiest = { entities, run: copyRun(game, run) };
    stepRun(game, run, actionsAt(parsed, run.tick));
  }
  // An action that no game knows makes every guess wrong, and changes nothing.
  let guess = 0;
  const predict = (tick: number) => actionsAt(parsed, tick).map((list) => [...list, `${guess}`]);
  const prediction = new Prediction(game, predict, busiest.run);
  for (const _ of range(DEPTH)) prediction.step();
  const before = process.cpuUsage();
  for (guess = 1; guess <= ROLLBACKS; guess++) {
    prediction.takeFrame(null);
    prediction.correct(busiest.run);
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / prediction.rollbacks;
}
