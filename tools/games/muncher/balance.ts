/** Prints the table in docs/muncher.md: `npx tsx tools/games/muncher/balance.ts [SEEDS]`. */

import { catchesIn, HABITS } from "../../../tests/games/muncher/rules/casual.ts";
import { setupOf } from "../../../tests/games/muncher/rules/scene.ts";
import { printHead, printRow } from "./table.ts";

const seeds = Number(process.argv[2] ?? 100);
const levels = [1, 2, 3, 4, 5];

printHead(["Player", ...levels.map((level) => `Maze ${level}`)]);
for (const [name, habits] of Object.entries(HABITS)) {
  const means = levels.map((level) => {
    const setup = setupOf({ level });
    const catches = Array.from({ length: seeds }, (_, seed) => catchesIn(setup, seed + 1, habits));
    return (catches.reduce((sum, count) => sum + count) / seeds).toFixed(2);
  });
  printRow([name, ...means]);
}
