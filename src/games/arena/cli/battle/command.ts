import type { Command } from "commander";
import { readFlags } from "../../../../cli/flag-reader.ts";
import { printAsJson, printLine } from "../../../../cli/output.ts";
import { checkReplayOutput, writeReplay } from "../../../../cli/replay-output.ts";
import { cliText } from "../../../../cli/text.ts";
import { MATCH_TICKS, MAX_TANKS, MIN_TANKS, matchLevel } from "../../model/level.ts";
import { readEntrants } from "../bots/entrants.ts";
import { checkBotCount, readTicks } from "../bots/flags.ts";
import { playOnce } from "../bots/play-match.ts";
import { arenaCliText } from "../text.ts";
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
    .description(arenaCliText.battle.description)
    .argument("<bot...>", arenaCliText.bots.files(MIN_TANKS, MAX_TANKS))
    .option("--seed <number>", cliText.demo.seed)
    .option("--ticks <number>", arenaCliText.bots.ticks(MATCH_TICKS))
    .option("--out <file>", cliText.demo.out)
    .option("--json", cliText.json)
    .action(battle);
}

async function battle(paths: string[], flags: Flags): Promise<void> {
  const { seed, ticks } = readFlags((read) => {
    checkBotCount(read, "battle", paths.length, MIN_TANKS, MAX_TANKS);
    return {
      seed: read.seed(flags.seed),
      ticks: readTicks(read, flags.ticks),
    };
  });
  const entrants = await readEntrants(paths);
  if (flags.out !== undefined) await checkReplayOutput(flags.out, paths);
  const played = await playOnce({ entrants, map: matchLevel(ticks), seed });

  if (flags.json) printAsJson(battleAsJson(entrants, played));
  else printBattle(entrants, played);
  if (flags.out === undefined) return;
  await writeReplay(flags.out, played.replay);
  if (!flags.json) printLine(cliText.demo.saved(flags.out));
}
