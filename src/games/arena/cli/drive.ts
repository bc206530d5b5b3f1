/** The demo of Drive for one computer, which needs a built-in bot for a rival. */

import type { Replay } from "../../../shared/formats/replay.ts";
import type { Party } from "../../../shared/party.ts";
import type { Difficulty } from "../../../shared/round.ts";
import { seatsOf } from "../../../shared/seating.ts";
import { DRIVE } from "../info.ts";
import { rivalSource } from "../model/bot-library.ts";
import { composeLevel } from "../rules/prepare.ts";
import { playOnce } from "./bots/play-match.ts";

const RIVAL = "hunter";

export async function driveAgainstBot(
  party: Party,
  seed: number,
  difficulty: Difficulty,
): Promise<Replay> {
  const entrants = [{ name: RIVAL, identity: RIVAL, file: RIVAL, source: rivalSource(RIVAL) }];
  const map = composeLevel({ level: 1, mode: DRIVE });
  return (await playOnce({ entrants, seats: seatsOf(party), map, seed, difficulty })).replay;
}
