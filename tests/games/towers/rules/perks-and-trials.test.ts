/** Perks and a trial's restriction are worked into the setup. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { towersIn } from "../../../../src/games/towers/model/tuning/tuning.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { ALL_PERKS, builtIn, LEVELS } from "./built-in.ts";
import { group, Scene } from "./scene.ts";

const tuningWith = (perks) => builtIn(20, { options: { perks } }).tuning;
const trial = (level, choices = {}) => new Scene({ level, mode: "trial", ...choices });

test.each([
  ["0", { range: 2.5, price: 40, damage: 14 }],
  ["1", { range: 2.65, price: 40, damage: 14 }],
  ["2", { range: 2.65, price: 36, damage: 14 }],
  ["3", { range: 2.65, price: 36, damage: 16 }],
])("the cannon's rank %s gives %j, and changes no other tower", (perks, figures) => {
  const { normal, gun } = tuningWith(perks).towers;
  expect(normal.tiers[0]).toMatchObject(figures);
  expect(gun).toEqual(builtIn(20).tuning.towers.gun);
});

test("the other perks shorten waits, add money, and make selling and clearing cheaper", () => {
  expect(tuningWith("0000000333")).toMatchObject({
    abilities: { barrage: { cooldown: 24.5 } },
    moneyFactor: 1.24,
    refund: 0.9,
    clearing: 12,
  });
});

test.each(["", "x", "9", "-"])("the ranks %j give nothing", (perks) => {
  expect(builtIn(20, { options: { perks } })).toEqual(builtIn(20));
});

test.each(LEVELS)("every setup of level %i is one that a replay may hold", (level) => {
  for (const mode of [undefined, "trial", "endless"]) {
    for (const difficulty of DIFFICULTIES) {
      const setup = builtIn(level, { mode, difficulty, players: 4, ...ALL_PERKS });
      expect(v.parse(towers.setupSchema, setup)).toEqual(setup);
    }
  }
});

test.each([
  [2, ["gun"]],
  [10, ["normal", "gun", "frost", "mortar", "coil"]],
])("the trial of level %i has only %j", (level, kinds) => {
  expect(towersIn(trial(level).tuning)).toEqual(kinds);
});

test("a limit on towers counts those that stand", () => {
  const { build, sell } = commands;
  const scene = trial(1).order(build(1, "gun"), build(2, "gun"), sell(1), build(3, "gun"));
  expect(scene.hud).toMatchObject({ refusal: null, towers: [{ cell: 2 }, { cell: 3 }] });
});

test("a limit on tiers refuses the next upgrade", () => {
  const scene = trial(11);
  scene.build(3, "flak");
  expect(scene.hud.towers).toMatchObject([{ tier: 2 }]);
});

test("with one heart, one enemy ends it", () => {
  expect(trial(4).start().finish().outcome).toBe("lost");
});

test("with one purse, kills and early calls pay nothing, though kills score", () => {
  const scene = trial(7, { money: 100, waves: [[group(1)], [group(1)]] });
  scene.build(3, "slayer");
  scene.start().start().finish();
  expect(scene.hud).toMatchObject({ money: 600 - 500, score: 100 + 5 * 500 });
});

test("with no rest, the next wave comes in two seconds", () => {
  const scene = trial(6, { waves: [[group(1)], [group(1)]] });
  expect(scene.start().wait(2).hud.wave).toBe(2);
});

test("a trial carries nothing in, and has its own medal", () => {
  const scene = trial(2, { carry: { hearts: 2, score: 50 } });
  expect(scene.hud).toMatchObject({ hearts: 5, score: 0 });
  expect(scene.start().finish().medals).toEqual(["trial"]);
});
