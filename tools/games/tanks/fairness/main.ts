/**
 * Lets computers play every arena of versus and teams, prints how the wins fall to seats and to
 * strengths, and exits with 1 if they break a claim of claims.ts.
 */

import { Option, program } from "commander";
import { CONTESTS, type ContestMode } from "../../../../src/games/tanks/model/contest/modes.ts";
import { DIFFICULTIES, type Difficulty } from "../../../../src/shared/round.ts";
import { wholeNumber } from "../../../arguments.ts";
import {
  biasOf,
  LONGEST_BOUT,
  MOST_ERRORS,
  PAIRINGS,
  pooled,
  seedsFor,
  sum,
  winsAgainst,
} from "./claims.ts";
import { arenaLevels, loadArena, playMatches, type Tally } from "./self-play.ts";

const MOST_MATCHES = 10_000;
const LAST_FIRST_SEED = 1_000_000_000;
const TABLES = ["2", "3", "4", "strengths"];
const ALL = "All arenas";

const options = program
  .name("fairness")
  .description("Checks Tank Battle's arenas and computer strengths by self-play.")
  .option("--matches <count>", "for each arena in each table", wholeNumber(1, MOST_MATCHES), 8)
  .option("--seed <number>", "of the first match", wholeNumber(1, LAST_FIRST_SEED), 1)
  .addOption(new Option("--modes <names...>").choices(CONTESTS).default(CONTESTS))
  .addOption(
    new Option("--tables <names...>", "by number of seats").choices(TABLES).default(TABLES),
  )
  .addOption(
    new Option("--strength <name>", "of the equal seats").choices(DIFFICULTIES).default("normal"),
  )
  .parse()
  .opts<{
    matches: number;
    seed: number;
    modes: ContestMode[];
    tables: string[];
    strength: Difficulty;
  }>();

const broken: string[] = [];

function printLine(title: string, ...columns: (string | number)[]): void {
  console.log(title.padEnd(18) + columns.map((column) => String(column).padStart(16)).join(""));
}

function shares(wins: number[]): string {
  return wins.map((won) => ((100 * won) / Math.max(sum(wins), 1)).toFixed(0).padStart(3)).join("");
}

function reportSeats(mode: ContestMode, seats: number, title: string, tally: Tally): void {
  const { matches, bouts, spawns, drawnBouts, seconds } = tally;
  const bias = biasOf(mode, seats, bouts);
  const longest = seconds.reduce((most, length) => Math.max(most, length));
  const lengths = `${(sum(seconds) / seconds.length).toFixed(0)}, ${longest.toFixed(1)}`;
  printLine(
    title,
    shares(matches),
    shares(bouts),
    shares(spawns),
    `${seconds.length}, ${drawnBouts}`,
    lengths,
    bias.toFixed(1),
  );
  if (bias > MOST_ERRORS) broken.push(`${title}, ${mode} for ${seats}: the seats are not equal.`);
  if (longest >= LONGEST_BOUT) broken.push(`${title}, ${mode} for ${seats}: a bout is too long.`);
}

function compareSeats(mode: ContestMode, seats: number): void {
  printLine(
    `\n${mode} for ${seats}`.padEnd(19),
    "matches %",
    "bouts %",
    "by spawn %",
    "bouts, drawn",
    "mean, most s",
    "bias",
  );
  const strengths = Array<Difficulty>(seats).fill(options.strength);
  const tallies = arenaLevels(mode).map((level) => {
    const tally = playMatches(
      mode,
      level,
      strengths,
      seedsFor(level, options.matches, options.seed),
    );
    reportSeats(mode, seats, loadArena(mode, level).name, tally);
    return tally;
  });
  reportSeats(mode, seats, ALL, pooled(tallies));
}

function reportStrengths(mode: ContestMode, title: string, wins: number[], played: number): void {
  printLine(title, ...wins.map((won) => `${won}/${played}`));
  for (const [index, { strong, weak, least, isPerArena }] of PAIRINGS.entries()) {
    const isShort = (isPerArena || title === ALL) && (wins[index] ?? 0) / played < least;
    if (isShort) broken.push(`${title}, ${mode}: ${strong} beats ${weak} too seldom.`);
  }
}

function compareStrengths(mode: ContestMode): void {
  printLine(`\n${mode}`.padEnd(19), ...PAIRINGS.map(({ strong, weak }) => `${strong}-${weak}`));
  const rows = arenaLevels(mode).map((level) => {
    const seeds = seedsFor(level, options.matches, options.seed);
    const wins = PAIRINGS.map((pairing) => winsAgainst(mode, level, pairing, seeds));
    reportStrengths(mode, loadArena(mode, level).name, wins, options.matches);
    return wins;
  });
  const totals = PAIRINGS.map((_, index) => sum(rows.map((wins) => wins[index] ?? 0)));
  reportStrengths(mode, ALL, totals, rows.length * options.matches);
}

for (const mode of options.modes) {
  for (const table of options.tables) {
    if (table === "strengths") compareStrengths(mode);
    else compareSeats(mode, Number(table));
  }
}
for (const claim of broken) {
  console.error(claim);
  process.exitCode = 1;
}
