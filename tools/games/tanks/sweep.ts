/**
 * Lets the autopilot play Tank Battle over many levels and seeds, prints a row for each level, and
 * exits with 1 if the rounds break one of the claims made for it.
 */

import { Option, program } from "commander";
import { LEVELS, tanksInfo } from "../../../src/games/tanks/info.ts";
import { readTankMap } from "../../../src/games/tanks/model/map/read-map.ts";
import { NO_PLAYER } from "../../../src/games/tanks/model/snapshot.ts";
import { createAutopilot } from "../../../src/games/tanks/rules/autopilot/autopilot.ts";
import { coOp as tanks } from "../../../src/games/tanks/rules/co-op.ts";
import type { Events } from "../../../src/games/tanks/rules/state.ts";
import { DIFFICULTIES, type Difficulty, MAX_PLAYERS } from "../../../src/shared/round.ts";
import { readMapFile, wholeNumber } from "../../arguments.ts";

/** Seconds. A round that is still undecided by then is a stalemate. */
const LONGEST_ROUND = 600;
const MOST_SEEDS = 100_000;
/** The first and the last this many levels are the early and the late ones. */
const BAND = 5;
const EARLY_WIN_SHARE = 0.8;
const LEVELS_PER_BIOME = 4;
/** With fewer, luck outweighs the difference between one biome and the next. */
const SEEDS_TO_RANK = 100;

interface Options {
  seeds: number;
  levels: number[];
  players: number;
  difficulty: Difficulty;
}

type Row = ReturnType<typeof sweepLevel>;

function sweepLevel(level: number, { seeds, players, difficulty }: Options) {
  const map = readTankMap(readMapFile("tanks", level));
  if (!map.ok) return program.error(`The map of level ${level} cannot be read.`);
  const setup = tanks.prepare({ level, players, difficulty, map: map.value });
  const row = { level, name: map.value.name, wins: 0, lives: 0, seconds: 0, own: 0, stalls: 0 };
  const events: Events = {
    oneShot(name, details) {
      if (name === "player-destroyed") row.lives += 1 / seeds;
      if (name === "eagle-destroyed" && details?.player !== NO_PLAYER) row.own++;
    },
    sustain() {},
    music() {},
  };
  for (let seed = 1; seed <= seeds; seed++) {
    const state = tanks.create(setup, seed);
    const autopilots = state.players.map(({ index }) => createAutopilot(setup, index));
    while (!state.outcome && state.tick < LONGEST_ROUND * tanksInfo.ticksPerSecond) {
      const snapshot = tanks.snapshot(state);
      const actions = autopilots.map((autopilot) => autopilot.act(snapshot));
      tanks.step(state, actions, events);
    }
    if (state.outcome === "won") row.wins++;
    if (!state.outcome) row.stalls++;
    row.seconds += state.tick / tanksInfo.ticksPerSecond / seeds;
  }
  return row;
}

/** On normal the autopilot wins too often to tell the levels apart, so they are ranked on hard. */
function brokenOrder(rows: Row[]): string[] {
  const wins = rows.toSorted((a, b) => a.level - b.level).map((row) => row.wins);
  const sum = (from: number) => wins.slice(from, from + LEVELS_PER_BIOME).reduce((a, b) => a + b);
  const broken = [];
  for (let first = LEVELS_PER_BIOME; first < wins.length; first += LEVELS_PER_BIOME) {
    if (sum(first) < sum(first - LEVELS_PER_BIOME)) continue;
    broken.push(`Level ${first + 1}: its biome is no harder than the one before.`);
  }
  if (wins.indexOf(Math.min(...wins)) < wins.length - 1) {
    broken.push("The last level is not the hardest.");
  }
  return broken;
}

/** The claims about winning are made for one player, and about the levels swept. */
function brokenClaims(rows: Row[], { seeds, players, difficulty }: Options): string[] {
  const where = (some: Row[], isBroken: (row: Row) => boolean, claim: string) =>
    some.filter(isBroken).map(({ level }) => `Level ${level}: ${claim}.`);
  const broken = [
    ...where(rows, (row) => row.own > 0, "it shot its own eagle"),
    ...where(rows, (row) => row.stalls > 0, "a round did not end"),
  ];
  const isRanked = seeds >= SEEDS_TO_RANK && rows.length === LEVELS;
  if (players === 1 && difficulty === "hard" && isRanked) broken.push(...brokenOrder(rows));
  if (players > 1 || difficulty !== "normal") return broken;

  const early = rows.filter(({ level }) => level <= BAND);
  const late = rows.filter(({ level }) => level > LEVELS - BAND);
  const livesLost = (some: Row[]) => some.reduce((sum, row) => sum + row.lives, 0) / some.length;
  broken.push(
    ...where(early, (row) => row.wins / seeds < EARLY_WIN_SHARE, "it won under eight in ten"),
    ...where(rows, (row) => row.wins === 0, "it never won"),
  );
  if (early.length > 0 && late.length > 0 && livesLost(late) <= livesLost(early)) {
    broken.push("It lost no more lives on late levels than on early ones.");
  }
  return broken;
}

function printLine(level: string, ...columns: (string | number)[]): void {
  console.log(level.padEnd(20) + columns.map((column) => String(column).padStart(12)).join(""));
}

function parseLevels(text: string): number[] {
  return text.split(",").flatMap((range) => {
    const ends = range.split("-").map(wholeNumber(1, LEVELS));
    const first = Math.min(...ends);
    return Array.from({ length: Math.max(...ends) - first + 1 }, (_, index) => first + index);
  });
}

const allLevels = `1-${LEVELS}`;
const options = program
  .name("sweep-tanks")
  .description("Checks the Tank Battle autopilot. Lives lost and seconds are means for a round.")
  .option("--seeds <count>", "play seeds 1 to this", wholeNumber(1, MOST_SEEDS), 10)
  .addOption(
    new Option("--levels <list>", "such as 1-5,20")
      .argParser(parseLevels)
      .default(parseLevels(allLevels), allLevels),
  )
  .option("--players <count>", "how many autopilots play", wholeNumber(1, MAX_PLAYERS), 1)
  .addOption(new Option("--difficulty <name>").choices(DIFFICULTIES).default("normal"))
  .parse()
  .opts<Options>();

printLine("level", "wins", "lives lost", "seconds", "own eagle");
const rows = options.levels.map((level) => {
  const row = sweepLevel(level, options);
  const title = `${String(level).padStart(2)} ${row.name}`;
  const wins = `${row.wins}/${options.seeds}`;
  printLine(title, wins, row.lives.toFixed(2), row.seconds.toFixed(0), row.own);
  return row;
});
for (const claim of brokenClaims(rows, options)) {
  console.error(claim);
  process.exitCode = 1;
}
