/** Building, upgrading, selling and aiming, and every way in which they are refused. */

import { expect, test } from "vitest";
import { commands, REFUSALS } from "../../../../src/games/towers/model/commands.ts";
import { TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { SPECIALISTS } from "./designs.ts";
import { group, Scene, STRAIGHT } from "./scene.ts";

const { build, upgrade, sell, target, start, plan, clear, cast } = commands;

test.each(TOWER_KINDS)("a %s tower costs its price, and so does each of two upgrades", (kind) => {
  const scene = new Scene();
  let left = 1000;
  for (const [index, command] of [build(3, kind), upgrade(3, 1), upgrade(3, 2)].entries()) {
    left -= scene.tuning.towers[kind].tiers[index].price;
    expect(scene.order(command).hud).toMatchObject({
      money: left,
      towers: [{ cell: 3, kind, tier: index + 1 }],
    });
  }
});

test.each(SPECIALISTS)("a $kind tower of the third tier can take branch $branch", (design) => {
  const { kind, branch } = design;
  const scene = new Scene().order(build(3, kind), upgrade(3, 1), upgrade(3, 2));
  const money = scene.hud.money - scene.tuning.towers[kind].branches[branch].price;
  expect(scene.order(upgrade(3, 3, branch)).hud).toMatchObject({ money, towers: [design] });
});

test("an obstacle is cleared once, for a price that selling does not return", () => {
  const scene = new Scene({ ground: OBSTRUCTED }).order(clear(3), build(3, "normal"), sell(3));
  expect(scene.order(build(3, "normal")).hud).toMatchObject({
    money: 1000 - 30 - 10 - 40,
    cleared: [3],
    towers: [{ cell: 3 }],
  });
});

test("the last coin can be spent", () => {
  expect(new Scene({ money: 40 }).order(build(3, "normal")).hud.money).toBe(0);
});

test("selling pays 75% of all that was spent, as promised, and frees the cell", () => {
  const scene = new Scene().order(build(3, "sniper"), upgrade(3, 1));
  const { money, towers } = scene.hud;
  expect(towers[0].refund).toBe((1000 - money) * 0.75);
  expect(scene.order(sell(3)).hud).toMatchObject({ money: money + towers[0].refund, towers: [] });
  expect(scene.order(build(3, "gun")).hud.towers).toHaveLength(1);
});

test("a tower aims at the first until told otherwise, which is free", () => {
  const scene = new Scene().order(build(3, "normal"));
  expect(scene.hud.towers[0].targeting).toBe("first");
  expect(scene.order(target(3, "last")).hud).toMatchObject({
    money: 960,
    towers: [{ targeting: "last" }],
  });
});

const ONE = [build(3, "normal")];
const TWO = [...ONE, build(4, "normal")];
const THIRD_TIER = [...ONE, upgrade(3, 1), upgrade(3, 2)];
const OBSTRUCTED = STRAIGHT.replace("....", "...o");
const REFUSED = [
  { reason: "money", money: 39, command: build(3, "normal") },
  { reason: "money", money: 41, before: ONE, command: upgrade(3, 1) },
  ...[12, 15, 23].map((cell) => ({ reason: "road", command: build(cell, "gun") })),
  { reason: "water", command: build(24, "gun") },
  ...[-1, -12, 60].map((cell) => ({ reason: "outside", command: build(cell, "gun") })),
  { reason: "taken", before: ONE, command: build(3, "gun") },
  ...[upgrade(4, 1), sell(4), target(4, "last")].map((command) => ({
    reason: "no-tower",
    before: ONE,
    command,
  })),
  { reason: "top-tier", before: [...THIRD_TIER, upgrade(3, 3)], command: upgrade(3, 4) },
  { reason: "obstacle", ground: OBSTRUCTED, command: build(3, "gun") },
  { reason: "money", ground: OBSTRUCTED, money: 29, command: clear(3) },
  { reason: "no-obstacle", command: clear(3) },
  { reason: "no-obstacle", ground: OBSTRUCTED, before: [clear(3)], command: clear(3) },
  { reason: "tower-limit", level: 1, mode: "trial", before: TWO, command: build(5, "gun") },
  { reason: "not-started", command: cast(3, "barrage") },
  { reason: "recharging", before: [start(), cast(3, "barrage")], command: cast(4, "barrage") },
  { reason: "outside", before: [start()], command: cast(60, "barrage") },
  { reason: "needs-road", before: [start()], command: cast(3, "barricade") },
  { reason: "needs-towers", before: [start(), build(3, "beacon")], command: cast(3, "rally") },
  { reason: "unknown", level: 4, command: build(3, "frost") },
  { reason: "unknown", level: 1, before: [start()], command: cast(3, "barrage") },
  { reason: "unknown", before: THIRD_TIER, command: upgrade(3, 3, 2) },
  { reason: "already-upgraded", before: [...ONE, upgrade(3, 1)], command: upgrade(3, 1) },
  { reason: "wave-arriving", waves: [[group(3)], [group(1)]], before: [start()], command: start() },
  { reason: "no-wave", before: [start()], command: start() },
  { reason: "unknown", command: ["constructor"] },
  { reason: "unknown", command: ["build", 3, 9] },
  { reason: "unknown", before: ONE, command: ["target", 3, 9] },
];

test.each(REFUSED)(
  "$command is refused for the reason $reason, and changes nothing",
  ({ reason, before = [], command, ...choices }) => {
    const [asked, unasked] = [new Scene(choices), new Scene(choices)];
    asked.order(...before).order(command);
    unasked.order(...before).order();
    expect(asked.hud.refusal).toEqual({ reason, player: 0, tick: 2 });
    expect(asked.heard("refuse")).toHaveLength(1);
    expect({ ...asked.state, refusal: null }).toEqual(unasked.state);
  },
);

test("those refusals are all that there are", () => {
  expect(new Set(REFUSED.map(({ reason }) => reason))).toEqual(new Set(REFUSALS));
});

test("two players build at once from one purse", () => {
  const { hud } = new Scene({ players: 2, money: 100 }).tick(ONE, [build(4, "gun")]);
  expect(hud).toMatchObject({ money: 0, refusal: null, towers: [{ cell: 3 }, { cell: 4 }] });
});

test.each([
  { reason: "money", money: 99, first: build(3, "normal"), second: build(4, "gun") },
  { reason: "taken", first: build(3, "normal"), second: build(3, "gun") },
  { reason: "already-upgraded", before: ONE, first: upgrade(3, 1), second: upgrade(3, 1) },
  { reason: "no-tower", before: ONE, first: sell(3), second: sell(3) },
  { reason: "wave-arriving", first: start(), second: start() },
])(
  "when two players ask at once, the second is told $reason and nothing is paid twice",
  ({ reason, money, before = [], first, second }) => {
    const scene = () => new Scene({ players: 2, money }).order(...before);
    const both = scene().tick([first], [second]);
    expect(both.hud.refusal).toMatchObject({ reason, player: 1 });
    expect({ ...both.state, refusal: null }).toEqual(scene().tick([first], []).state);
  },
);

test("in a planning pause ticks run and towers can be built, but nothing moves or counts", () => {
  const scene = new Scene({ waves: [[group(5)]] }).order(build(1, "normal")).start().wait(0.05);
  const { enemies, bullets, wait } = structuredClone(scene.state);
  expect(bullets).toHaveLength(1);
  scene.order(plan(true)).wait(5).order(build(2, "gun"));
  expect(scene.state).toMatchObject({ tick: scene.run.tick, enemies, bullets, wait });
  expect(scene.hud).toMatchObject({ isPlanning: true, towers: [{ cell: 1 }, { cell: 2 }] });
  expect(scene.order(plan(false)).state.enemies[0].x).toBeGreaterThan(enemies[0].x);
});

test("calling a wave ends a planning pause", () => {
  expect(new Scene().order(plan(true)).start().hud).toMatchObject({ isPlanning: false, wave: 1 });
});
