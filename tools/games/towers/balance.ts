/** Prints how each scripted player of Tower Defense fares, as the tables of docs/towers.md. */

import { program } from "commander";
import { ENDLESS } from "../../../src/games/towers/info.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../../../src/games/towers/model/kinds.ts";
import type { TowerState } from "../../../src/games/towers/rules/state.ts";
import type { Difficulty } from "../../../src/shared/round.ts";
import { TICKS_PER_SECOND } from "../../../src/shared/time.ts";
import { harmDone, PURSE } from "../../../tests/games/towers/rules/best-buy.ts";
import { builtIn, type Choices, LEVELS } from "../../../tests/games/towers/rules/built-in.ts";
import { playLevel, playRun } from "../../../tests/games/towers/rules/play.ts";
import { PLAYERS, type Player } from "../../../tests/games/towers/rules/strategies.ts";
import { range } from "../../../tests/worker/rounds.ts";
import { wholeNumber } from "../../arguments.ts";

type Name = keyof typeof PLAYERS;

const [seedCount] = program
  .name("balance-towers")
  .argument("[seeds]", "play seeds 1 to this", wholeNumber(1, 1000), 10)
  .parse().processedArgs;

const SEEDS = range(seedCount, 1);
const LEVEL_TITLES = LEVELS.map((level) => `Level ${level}`);

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(caption: string, titles: string[]): void {
  console.log(`\n${caption}\n`);
  printRow(titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

function summary(ends: TowerState[]): string {
  const wins = ends.filter(({ outcome }) => outcome === "won");
  const hearts = wins.reduce((sum, end) => sum + end.hearts, 0) / wins.length;
  return wins.length === 0 ? "0" : `${wins.length} (${hearts.toFixed(1)})`;
}

function printPlayer(name: Name, difficulty: Difficulty): void {
  printRow([name, difficulty, ...winsOf(PLAYERS[name], { difficulty })]);
}

function winsOf(player: Player, choices: Choices): string[] {
  const alone = LEVELS.map((level) =>
    SEEDS.map((seed) => playLevel(player, builtIn(level, choices), seed)),
  );
  const runs = SEEDS.map((seed) => playRun(player, seed, choices));
  return [...alone, runs].map(summary);
}

/** The greatest factor on enemies' health at which the player still wins, to about 1%. */
function headroomOf(player: Player, level: number, players: number): string {
  let [won, lost] = [0.25, 4];
  while (lost / won > 1.02) {
    const setup = builtIn(level, { players });
    const factor = Math.sqrt(won * lost);
    setup.tuning.healthFactor *= factor;
    if (playLevel(player, setup, 1).outcome === "won") won = factor;
    else lost = factor;
  }
  return `×${won.toFixed(2)}`;
}

printHead(`Wins in ${SEEDS.length} seeds, and the mean hearts left in those wins:`, [
  "Player",
  "Difficulty",
  ...LEVEL_TITLES,
  "Whole run",
]);
for (const name of Object.keys(PLAYERS) as Name[]) printPlayer(name, "normal");
printPlayer("careless", "easy");
printPlayer("considered", "hard");

printHead("The same for three and four players, on normal:", [
  "Player",
  "Players",
  ...LEVEL_TITLES,
  "Whole run",
]);
for (const name of ["careless", "beginner", "considered"] as const) {
  for (const players of [3, 4]) printRow([name, players, ...winsOf(PLAYERS[name], { players })]);
}

printHead("How much healthier the enemies could be before the considered player lost, on seed 1:", [
  "Players",
  ...LEVEL_TITLES,
]);
for (const players of [1, 3, 4]) {
  printRow([players, ...LEVELS.map((level) => headroomOf(PLAYERS.considered, level, players))]);
}

printHead(`Health taken off a stream of one enemy by ${PURSE} coins of one tower:`, [
  "Tower",
  ...ENEMY_KINDS,
]);
for (const tower of TOWER_KINDS) {
  printRow([tower, ...ENEMY_KINDS.map((enemy) => harmDone(tower, enemy))]);
}

printHead("Where the considered player falls in the endless mode, on seed 1:", LEVEL_TITLES);
printRow(
  LEVELS.map((level) => {
    const { wave, tick } = playLevel(PLAYERS.considered, builtIn(level, { mode: ENDLESS }), 1);
    return `wave ${wave}, ${(tick / TICKS_PER_SECOND / 60).toFixed(0)} min`;
  }),
);
