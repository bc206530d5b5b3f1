/**
 * What one more tower adds, for each coin, against more enemies than it can stop. It is played
 * through the real rules on a road that doubles back.
 */

import { commands, type Targeting } from "../../../../src/games/towers/model/commands.ts";
import type { Design, EnemyKind } from "../../../../src/games/towers/model/kinds.ts";
import type { Wave } from "../../../../src/games/towers/model/level.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { Enemy } from "../../../../src/games/towers/rules/state.ts";
import { range } from "../../../worker/rounds.ts";
import { builtIn, LEVELS } from "./built-in.ts";
import { designsAt, nameOf, ordersFor, SPECIALISTS } from "./designs.ts";
import { NO_EVENTS } from "./play.ts";

const GROUND = [
  ".........",
  "S#######.",
  ".......#.",
  ".......#.",
  "E#######.",
  ".........",
  ".........",
  ".........",
  ".........",
];
const cellAt = (column: number, row: number) => row * 9 + column;
/** Inside the bend, and four cells from the road. */
const CELLS = { near: cellAt(5, 2), far: cellAt(4, 8), inLine: cellAt(8, 1) };
const STANDING_CELLS = [
  cellAt(5, 3),
  cellAt(6, 2),
  cellAt(4, 2),
  cellAt(6, 3),
  cellAt(4, 3),
  cellAt(3, 2),
];

export interface Situation {
  enemies: Wave;
  /** A factor on their health. */
  toughness: number;
  /** The towers that stand there already. */
  standing?: Design[];
  cell?: keyof typeof CELLS;
}

export const BASE_TOWERS = designsAt(3);

const stream = (kind: EnemyKind, count: number, every: number) => [{ kind, count, every }];
const some = (count: number, name: string) =>
  range(count).flatMap(() =>
    [...BASE_TOWERS, ...SPECIALISTS].filter((one) => nameOf(one) === name),
  );

const BATTERIES = some(5, "battery");

/** Each is described for the docs' table. */
export const SITUATIONS: Record<string, Situation> = {
  "weak tortoises, far apart": { enemies: stream("tanker", 20, 2.2), toughness: 0.7 },
  "tortoises, far apart": { enemies: stream("tanker", 30, 2.6), toughness: 2 },
  "a column of carts": { enemies: stream("splitter", 40, 0.5), toughness: 2 },
  "a flood of mice": { enemies: stream("swarm", 200, 0.1), toughness: 3 },
  "tough gyrocopters": { enemies: stream("smaller", 60, 0.5), toughness: 10 },
  "shield bearers": { enemies: stream("shielded", 30, 0.8), toughness: 3 },
  "a column of rams": { enemies: stream("ram", 15, 1.5), toughness: 3 },
  "rams, seen along a straight": { enemies: stream("ram", 30, 0.8), toughness: 3, cell: "inLine" },
  "a crowd, from four cells off": { enemies: stream("normal", 80, 0.5), toughness: 3, cell: "far" },
  "a king twenty times as tough": { enemies: stream("boss", 1, 1), toughness: 20 },
  "very tough tortoises, one by one": { enemies: stream("tanker", 5, 12), toughness: 30 },
  "rams, beside four machine guns": {
    enemies: stream("ram", 10, 3),
    toughness: 10,
    standing: some(4, "gun"),
  },
  "shades, beside four snipers": {
    enemies: stream("hidden", 30, 1),
    toughness: 20,
    standing: some(4, "sniper"),
  },
  "very tough hares, beside five batteries": {
    enemies: stream("sprinter", 8, 5),
    toughness: 100,
    standing: BATTERIES,
  },
  "those hares, with a rime tower too": {
    enemies: stream("sprinter", 8, 5),
    toughness: 200,
    standing: [...BATTERIES, ...some(1, "rime")],
  },
  "a very tough crowd, beside five batteries": {
    enemies: stream("normal", 60, 0.5),
    toughness: 60,
    standing: BATTERIES,
  },
  "a long crowd, beside four cannons": {
    enemies: stream("normal", 200, 0.6),
    toughness: 3,
    standing: some(4, "normal"),
  },
};

/** The health and shields that are off them as they leave the road, and the coins spent less any tolls. */
function play(situation: Situation, added?: Design, targeting: Targeting = "first") {
  const { enemies, toughness, standing = [], cell = "near" } = situation;
  const { map } = builtIn(1);
  const setup = towers.prepare({
    level: LEVELS.length,
    players: 1,
    difficulty: "normal",
    map: {
      ...map,
      height: GROUND.length,
      ground: GROUND,
      money: 100_000,
      toughness,
      waves: [enemies],
    },
  });
  const state = towers.create(setup, 1);
  state.hearts = Number.POSITIVE_INFINITY;
  const orders = [
    ...standing.flatMap((design, index) => ordersFor(design, STANDING_CELLS[index] ?? 0)),
    ...(added ? [...ordersFor(added, CELLS[cell]), commands.target(CELLS[cell], targeting)] : []),
  ];
  towers.step(state, [[...orders, commands.start()]], NO_EVENTS);
  const seen = new Set<Enemy>();
  while (!state.outcome) {
    for (const enemy of state.enemies) seen.add(enemy);
    towers.step(state, [], NO_EVENTS);
  }
  const { accounts, reports } = state.ledger;
  return {
    harm: [...seen].reduce(
      (sum, one) => sum + one.fullHealth + one.fullShield - Math.max(one.health, 0) - one.shield,
      0,
    ),
    cost: reports.reduce((sum, { tolls }) => sum - tolls, accounts[0]?.spent ?? 0),
  };
}

/** The best first. Each tower has the better of two ways to aim. */
export function rankBuys(situation: Situation, designs: readonly Design[]) {
  const without = play(situation);
  const worthOf = (design: Design, targeting: Targeting) => {
    const { harm, cost } = play(situation, design, targeting);
    return (harm - without.harm) / Math.max(cost - without.cost, 1);
  };
  return designs
    .map((design) => ({
      name: nameOf(design),
      worth: Math.max(worthOf(design, "first"), worthOf(design, "strongest")),
    }))
    .sort((first, second) => second.worth - first.worth);
}
