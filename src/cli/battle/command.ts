/** `pocket-arcade battle`: one Bot Arena match among bots in files. */

import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { writeFile } from "../../shared/formats/file.ts";
import { REPLAY } from "../../shared/formats/replay.ts";
import {
  MATCH_TICKS,
  MAX_MATCH_TICKS,
  MAX_TANKS,
  MIN_TANKS,
  matchLevel,
} from "../../shared/games/arena/level.ts";
import { MAX_SEED } from "../../shared/round.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import { readEntrants } from "../bots/entrants.ts";
import { playOnce } from "../bots/play-once.ts";
import { Complaint } from "../complaint.ts";
import { writeText } from "../files.ts";
import { readFlags } from "../flag-reader.ts";
import { battleAsJson, printBattle } from "./report.ts";

interface Flags {
  seed?: string;
  ticks?: string;
  out?: string;
  json?: boolean;
}

export function addBattle(program: Command): void {
  program
    .command("battle")
    .description(cliText.battle.description)
    .argument("<bot...>", cliText.bots.files(MIN_TANKS, MAX_TANKS))
    .option("--seed <number>", cliText.demo.seed)
    .option("--ticks <number>", cliText.bots.ticks(MATCH_TICKS))
    .option("--out <file>", cliText.demo.out)
    .option("--json", cliText.json)
    .action(battle);
}

async function battle(paths: string[], flags: Flags): Promise<void> {
  const { seed, ticks } = readFlags((read) => {
    read.botCount("battle", paths.length, MIN_TANKS, MAX_TANKS);
    return {
      seed: read.between("--seed", flags.seed ?? String(randomInt(MAX_SEED)), 0, MAX_SEED),
      ticks: read.between("--ticks", flags.ticks ?? String(MATCH_TICKS), 1, MAX_MATCH_TICKS),
    };
  });
  const entrants = await readEntrants(paths);
  const played = await playOnce({ entrants, map: matchLevel(ticks), seed });

  if (flags.json) console.log(JSON.stringify(battleAsJson(entrants, played)));
  else printBattle(entrants, played);
  if (flags.out === undefined) return;
  const text = writeFile(REPLAY, played.replay);
  if (Buffer.byteLength(text) > REPLAY.maxBytes) {
    throw Complaint.refusing(flags.out, [{ code: "too-large", limitBytes: REPLAY.maxBytes }]);
  }
  await writeText(flags.out, text);
  if (!flags.json) console.log(cliText.demo.saved(flags.out));
}
