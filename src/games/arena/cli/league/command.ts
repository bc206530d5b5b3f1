import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { readFlags } from "../../../../cli/flag-reader.ts";
import { printAsJson } from "../../../../cli/output.ts";
import { cliText } from "../../../../cli/text.ts";
import { fixtures, LEAGUE_ROUNDS } from "../../model/league.ts";
import { MATCH_TICKS, MIN_TANKS } from "../../model/level.ts";
import { readEntrants } from "../bots/entrants.ts";
import { checkBotCount, readTicks } from "../bots/flags.ts";
import { arenaCliText } from "../text.ts";
import { progressReporter } from "./progress.ts";
import { leagueAsJson, printLeague } from "./report.ts";
import { playFixtures } from "./thread-pool.ts";

const MAX_ENTRANTS = 64;
const MAX_ROUNDS = 200;
const MAX_CORES = 256;
const DEFAULT_SEED = 1;

interface Flags {
  rounds?: string;
  seed?: string;
  ticks?: string;
  cores?: string;
  json?: boolean;
}

export function addLeague(program: Command): void {
  const text = arenaCliText.league;
  program
    .command("league")
    .description(text.description)
    .argument("<bot...>", arenaCliText.bots.files(MIN_TANKS, MAX_ENTRANTS))
    .option("--rounds <number>", text.rounds(LEAGUE_ROUNDS))
    .option("--seed <number>", text.seed(DEFAULT_SEED))
    .option("--ticks <number>", arenaCliText.bots.ticks(MATCH_TICKS))
    .option("--cores <number>", text.cores)
    .option("--json", cliText.json)
    .action(league);
}

async function league(paths: string[], flags: Flags): Promise<void> {
  const allCores = Math.min(availableParallelism(), MAX_CORES);
  const { cores, ...config } = readFlags((read) => {
    checkBotCount(read, "league", paths.length, MIN_TANKS, MAX_ENTRANTS);
    return {
      rounds: read.between("--rounds", flags.rounds ?? String(LEAGUE_ROUNDS), 1, MAX_ROUNDS),
      seed: read.seed(flags.seed ?? String(DEFAULT_SEED)),
      ticks: readTicks(read, flags.ticks),
      cores: read.between("--cores", flags.cores ?? String(allCores), 1, MAX_CORES),
    };
  });
  const entrants = await readEntrants(paths);
  const list = fixtures(entrants.length, config.rounds, config.seed);
  const progress = progressReporter(list.length);
  // More threads than cores would starve each other and could trip the watchdog.
  const threads = Math.min(cores, allCores);
  const duels = await playFixtures(list, { entrants, ticks: config.ticks }, threads, progress);

  if (flags.json) printAsJson({ ...config, ...leagueAsJson(entrants, duels) });
  else printLeague(entrants, duels);
}
