/** Shares a league's fixtures among threads. The duels come back in the fixtures' order. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Duel, Fixture } from "../../model/league.ts";
import type { Entrant } from "../bots/entrants.ts";
import type { Conduct } from "../bots/journal.ts";

/** It lies beside this code in the bundle. */
const BUNDLED_THREAD = "lane-thread.js";

export interface LaneTerms {
  entrants: readonly Entrant[];
  ticks: number;
}

export interface PlayedDuel extends Duel {
  conduct: Conduct[];
}

export async function playFixtures(
  fixtures: readonly Fixture[],
  config: LaneTerms,
  cores: number,
  onProgress: (played: number) => void,
): Promise<PlayedDuel[]> {
  const script = new URL(BUNDLED_THREAD, import.meta.url);
  const lanes = fixtures.slice(0, cores).map(() => new Worker(script, { workerData: config }));
  const waiting = fixtures.entries();
  const duels: PlayedDuel[] = [];
  let played = 0;

  async function keepBusy(lane: Worker): Promise<void> {
    for (const [number, fixture] of waiting) {
      lane.postMessage(fixture);
      [duels[number]] = await once(lane, "message");
      onProgress(++played);
    }
  }

  try {
    await Promise.all(lanes.map(keepBusy));
    return duels;
  } finally {
    for (const lane of lanes) void lane.terminate();
  }
}
