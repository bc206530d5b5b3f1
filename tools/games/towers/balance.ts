/** Prints how each scripted player of Tower Defense fares, as the tables of docs/towers-balance.md. */

import { program } from "commander";
import { ENDLESS, TRIAL } from "../../../src/games/towers/info.ts";
import { ACTS } from "../../../src/games/towers/model/campaign.ts";
import { buildRoutes } from "../../../src/games/towers/model/road.ts";
import { towersIn } from "../../../src/games/towers/model/tuning/tuning.ts";
import type { TowerState } from "../../../src/games/towers/rules/state.ts";
import { TICKS_PER_SECOND } from "../../../src/shared/time.ts";
import { BASE_TOWERS, rankBuys, SITUATIONS } from "../../../tests/games/towers/rules/best-buy.ts";
import {
  ALL_PERKS,
  builtIn,
  type Choices,
  LEVELS,
  levelsOf,
} from "../../../tests/games/towers/rules/built-in.ts";
import { SPECIALISTS } from "../../../tests/games/towers/rules/designs.ts";
import { playAct, playLevel } from "../../../tests/games/towers/rules/play.ts";
import { only, PLAYERS, type Player } from "../../../tests/games/towers/rules/strategies.ts";
import { range } from "../../../tests/worker/rounds.ts";
import { wholeNumber } from "../../arguments.ts";

const [seedCount] = program
  .name("balance-towers")
  .argument("[seeds]", "play seeds 1 to this", wholeNumber(1, 1000), 10)
  .parse().processedArgs;

const SEEDS = range(seedCount, 1);
const { considered } = PLAYERS;

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(caption: string, titles: string[]): void {
  console.log(`\n${caption}\n`);
  printRow(titles);
  printRow(titles.map(() => "---"));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const minutesOf = ({ tick }: TowerState) => tick / TICKS_PER_SECOND / 60;

function summary(ends: TowerState[]): string {
  const wins = ends.filter(({ outcome }) => outcome === "won");
  const share = `${wins.length}/${ends.length}`;
  return wins.length === 0
    ? share
    : `${share} (${mean(wins.map(({ hearts }) => hearts)).toFixed(1)})`;
}

/** The considered player has no whims, so to it seeds differ only where the road forks. */
function seedsFor(levels: number[]): number[] {
  const roads = levels.flatMap((level) => buildRoutes(builtIn(level).map) ?? []);
  return roads.some(({ onward }) => onward.some((ways) => ways.length > 1)) ? SEEDS : [1];
}

function play(player: Player, level: number, choices: Choices = {}, seeds = seedsFor([level])) {
  return seeds.map((seed) => playLevel(player, builtIn(level, choices), seed));
}

/** How far the best of them gets. */
function singleKinds(level: number): string {
  const ends = towersIn(builtIn(level).tuning).flatMap((kind) =>
    play(only(kind), level).map((end) => ({ kind, end })),
  );
  const winners = new Set(ends.filter(({ end }) => end.outcome === "won").map(({ kind }) => kind));
  if (winners.size > 0) return `won by ${[...winners].join(", ")}`;
  const best = ends.reduce((best, next) => (next.end.wave > best.end.wave ? next : best));
  return `lost, by wave ${best.end.wave} of ${best.end.setup.map.waves.length} (${best.kind})`;
}

printHead("The considered player on each level alone:", [
  ...["Level", "Normal", "Minutes", "Hard", "Four players", "Trial", "Endless: last wave"],
  "Each single kind, on normal",
]);
let total = 0;
for (const level of LEVELS) {
  const ends = play(considered, level);
  const minutes = mean(ends.map(minutesOf));
  total += minutes;
  printRow([
    level,
    summary(ends),
    minutes.toFixed(1),
    ...[{ difficulty: "hard" } as const, { players: 4 }, { mode: TRIAL }].map((choices) =>
      summary(play(considered, level, choices)),
    ),
    playLevel(considered, builtIn(level, { mode: ENDLESS }), 1).wave,
    singleKinds(level),
  ]);
}
console.log(`\nThe whole campaign on normal takes ${total.toFixed(0)} minutes at ×1.`);

const acts = range(ACTS, 1);
printHead("Whole acts, each on one set of hearts:", [
  "Player",
  "Difficulty",
  ...acts.map((act) => `Act ${act}`),
]);
const RUNS: Record<string, Choices> = {
  normal: {},
  hard: { difficulty: "hard" },
  "hard, with every upgrade": { difficulty: "hard", ...ALL_PERKS },
};
for (const [name, choices] of Object.entries(RUNS)) {
  const ends = acts.map((act) =>
    seedsFor(levelsOf(act)).map((seed) => playAct(considered, act, seed, choices)),
  );
  printRow(["considered", name, ...ends.map(summary)]);
}
for (const name of ["newcomer", "careless"] as const) {
  const ends = acts.map((act) =>
    SEEDS.map((seed) => playAct(PLAYERS[name], act, seed, { difficulty: "easy" })),
  );
  printRow([name, "easy", ...ends.map(summary)]);
}

printHead("The levels of act 1 on normal:", [
  "Player",
  ...levelsOf(1).map((level) => `Level ${level}`),
]);
for (const name of ["nothing", "careless", "newcomer"] as const) {
  printRow([name, ...levelsOf(1).map((level) => summary(play(PLAYERS[name], level, {}, SEEDS)))]);
}

printHead("The best buy in each situation:", [
  "Situation",
  "Tower of the third tier",
  "Specialisation",
]);
for (const [name, situation] of Object.entries(SITUATIONS)) {
  const best = [BASE_TOWERS, SPECIALISTS].map(
    (designs) => rankBuys(situation, designs)[0]?.name ?? "",
  );
  printRow([name, ...best]);
}
