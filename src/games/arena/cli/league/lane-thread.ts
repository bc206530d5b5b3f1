/** One core's share of a league: it plays each fixture that it is sent, with a bots' worker of its own. */

import { parentPort, workerData } from "node:worker_threads";
import type { Fixture } from "../../model/league.ts";
import { matchLevel } from "../../model/level.ts";
import type { Entrant } from "../bots/entrants.ts";
import { playMatch } from "../bots/play-match.ts";
import { ThreadLine } from "../bots/thread-line.ts";
import type { LaneTerms, PlayedDuel } from "./lanes.ts";

const { entrants, ticks } = workerData as LaneTerms;
const line = new ThreadLine();

parentPort?.on("message", async ({ sides, seed }: Fixture) => {
  const pair = sides.map((side) => entrants[side] as Entrant);
  const played = await playMatch(line, { entrants: pair, map: matchLevel(ticks), seed });
  const duel: PlayedDuel = { sides, standings: played.standings, conduct: played.journal.bots };
  parentPort?.postMessage(duel);
});
