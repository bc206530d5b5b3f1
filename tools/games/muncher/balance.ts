/**
 * Prints the tables of mazes and parties in docs/muncher.md:
 * `npx tsx tools/games/muncher/balance.ts [SEEDS] [--parties]`.
 */

import { program } from "commander";
import { muncherInfo } from "../../../src/games/muncher/info.ts";
import type { MazeState } from "../../../src/games/muncher/rules/state.ts";
import { catchesIn, HABITS, playCasually } from "../../../tests/games/muncher/rules/casual.ts";
import { Scene, setupOf } from "../../../tests/games/muncher/rules/scene.ts";
import { wholeNumber } from "../../arguments.ts";
import { printHead, printRow } from "./table.ts";

const MOST_SEEDS = 10_000;
const DESIGNED = [1, 2, 3, 4, 5];
/** The first maze, the last designed one, and the first at full pace. */
const PARTY_LEVELS = [1, 5, 13];
const PARTIES = [1, 2, 3, 4];

type Play = (level: number, players: number, seed: number) => { state: MazeState; catches: number };

const PARTY_PLAYERS: Record<string, Play> = {
  computer(level, players, seed) {
    const scene = new Scene<MazeState>({ level, players }, seed).autoplay();
    return { state: scene.state, catches: scene.named("caught").length };
  },
  careless: (level, players, seed) =>
    playCasually(setupOf({ level, players }), seed, HABITS.careless),
};

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

function compareMazes(seeds: number[]): void {
  printHead(["Player", ...DESIGNED.map((level) => `Maze ${level}`)]);
  for (const [name, habits] of Object.entries(HABITS)) {
    const means = DESIGNED.map((level) => {
      const setup = setupOf({ level });
      return mean(seeds.map((seed) => catchesIn(setup, seed, habits))).toFixed(2);
    });
    printRow([name, ...means]);
  }
}

function compareParties(seeds: number[]): void {
  printHead([
    "Player",
    "Party",
    "Cleared, %",
    "Catches each",
    "Share of lives lost, %",
    "Round, s",
  ]);
  for (const [name, play] of Object.entries(PARTY_PLAYERS)) {
    for (const players of PARTIES) {
      const levels = PARTY_LEVELS.map((level) => seeds.map((seed) => play(level, players, seed)));
      const column = (digits: number, figure: (round: ReturnType<Play>) => number) =>
        levels.map((rounds) => mean(rounds.map(figure)).toFixed(digits)).join(", ");
      printRow([
        name,
        players,
        column(0, ({ state }) => (state.outcome === "won" ? 100 : 0)),
        column(2, ({ catches }) => catches / players),
        column(0, ({ state, catches }) => (100 * catches) / (players * state.setup.tuning.lives)),
        column(0, ({ state }) => state.tick / muncherInfo.ticksPerSecond),
      ]);
    }
  }
}

program
  .name("balance")
  .description("Compares Muncher's mazes, or its parties, by scripted play.")
  .argument("[seeds]", "rounds for each figure", wholeNumber(1, MOST_SEEDS), 100)
  .option("--parties", "compare one to four players")
  .action((count: number, { parties }: { parties?: true }) => {
    const seeds = Array.from({ length: count }, (_, index) => index + 1);
    (parties ? compareParties : compareMazes)(seeds);
  })
  .parse();
