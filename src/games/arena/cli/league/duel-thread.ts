/** A league worker thread. It plays each fixture it is sent, with its own sandbox worker. */

import { parentPort, workerData } from "node:worker_threads";
import type { Fixture } from "../../model/league.ts";
import { matchLevel } from "../../model/level.ts";
import type { Entrant } from "../bots/entrants.ts";
import { playMatch } from "../bots/play-match.ts";
import { ThreadChannel } from "../bots/thread-channel.ts";
import type { DuelConfig, PlayedDuel } from "./thread-pool.ts";

const { entrants, ticks } = workerData as DuelConfig;
const channel = new ThreadChannel();

parentPort?.on("message", async ({ sides, seed }: Fixture) => {
  const pair = sides.map((side) => entrants[side] as Entrant);
  const played = await playMatch(channel, { entrants: pair, map: matchLevel(ticks), seed });
  const duel: PlayedDuel = { sides, standings: played.standings, reports: played.matchLog.bots };
  parentPort?.postMessage(duel);
});
