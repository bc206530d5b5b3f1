/** Shares a league's fixtures among threads. The duels come back in the fixtures' order. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Duel, Fixture } from "../../model/league.ts";
import type { Entrant } from "../bots/entrants.ts";
import type { BotReport } from "../bots/match-log.ts";

/** Relative to the built bundle. */
const BUNDLED_THREAD = "duel-thread.js";

export interface DuelConfig {
  entrants: readonly Entrant[];
  ticks: number;
}

export interface PlayedDuel extends Duel {
  reports: BotReport[];
}

export async function playFixtures(
  fixtures: readonly Fixture[],
  config: DuelConfig,
  cores: number,
  onProgress: (played: number) => void,
): Promise<PlayedDuel[]> {
  const script = new URL(BUNDLED_THREAD, import.meta.url);
  const workers = fixtures.slice(0, cores).map(() => new Worker(script, { workerData: config }));
  const waiting = fixtures.entries();
  const duels: PlayedDuel[] = [];
  let played = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    for (const [number, fixture] of waiting) {
      worker.postMessage(fixture);
      [duels[number]] = await once(worker, "message");
      onProgress(++played);
    }
  }

  try {
    await Promise.all(workers.map(keepBusy));
    return duels;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
