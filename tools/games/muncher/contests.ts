/**
 * Prints the tables of hunts and races in docs/muncher.md:
 * `npx tsx tools/games/muncher/contests.ts strength|seats|odds [MATCHES]`.
 */

import { DIFFICULTIES } from "../../../src/shared/round.ts";
import { amongEquals, winsOf } from "../../../tests/games/muncher/rules/contests.ts";
import { printHead, printRow } from "./table.ts";

const MODES = ["hunt", "orchard"] as const;
const PARTIES = [2, 3, 4];
const PAIRS = [
  ["hard", "easy"],
  ["hard", "normal"],
  ["normal", "easy"],
] as const;

const percentages = (shares: number[]) =>
  shares.map((share) => (100 * share).toFixed(1)).join(", ");

const TABLES: Record<string, (matches: number) => void> = {
  strength(matches) {
    printHead(["Mode", "Players", ...PAIRS.map((pair) => pair.join(" against "))]);
    for (const mode of MODES) {
      for (const players of [2, 4]) {
        const wins = PAIRS.map(([own, others]) => winsOf(mode, own, others, players, matches));
        printRow([mode, players, ...wins]);
      }
    }
  },
  seats(matches) {
    printHead(["Mode", "Players", "Points by seat, %", "Wins by seat, %"]);
    for (const mode of MODES) {
      for (const players of PARTIES) {
        const { points, wins } = amongEquals(mode, "normal", players, matches);
        printRow([mode, players, percentages(points), percentages(wins)]);
      }
    }
  },
  odds(matches) {
    printHead([
      "Strength",
      "Players",
      "Catches a turn",
      "By a player",
      "Keepers eaten",
      "Getaways",
      "Match, s",
    ]);
    for (const strength of DIFFICULTIES) {
      for (const players of PARTIES) {
        const { perTurn, seconds } = amongEquals("hunt", strength, players, matches);
        const rates = ["caught", "catch", "keeper-eaten", "getaway"].map((name) =>
          perTurn(name).toFixed(2),
        );
        printRow([strength, players, ...rates, Math.round(seconds)]);
      }
    }
  },
};

const [name = "", matches = "20"] = process.argv.slice(2);
const table = Object.hasOwn(TABLES, name) && TABLES[name];
if (!table || !/^[1-9]\d*$/.test(matches)) {
  throw new Error(`Usage: contests.ts ${Object.keys(TABLES).join("|")} [MATCHES]`);
}
table(Number(matches));
