/** What holds whatever two players press. */

import { expect, test } from "vitest";
import { TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { parseReplay } from "../../../../src/worker/core/recording.ts";
import { verify } from "../../../../src/worker/core/verify.ts";
import { accepted, configFor, range } from "../../../worker/rounds.ts";
import { builtIn, LEVELS } from "./built-in.ts";
import { randomCommands } from "./random-commands.ts";
import { Scene } from "./scene.ts";

const richSetup = (level) => {
  const setup = builtIn(level, { players: 2 });
  return { ...setup, map: { ...setup.map, money: 2000 } };
};

const start = (setup, seed) =>
  accepted(LiveSession.start(towers, configFor("towers", setup, seed)));

/** Keeps its own books for a tick, from the events and the price list. Towers are by place. */
function changeInMoney({ map, tuning }, events, lists, standing) {
  const builds = lists.flat().filter(([name]) => name === "build");
  let change = 0;
  for (const { name, x, y, value } of events) {
    const cell = Math.floor(y) * map.width + Math.floor(x);
    if (["kill", "boss-down", "early", "toll"].includes(name)) change += value;
    if (name === "sell") change += Math.floor(standing.get(cell).spent * 0.75);
    if (name === "build") {
      const [, , kind] = builds.find((command) => command[1] === cell);
      standing.set(cell, { ...tuning.towers[TOWER_KINDS[kind]], tier: 0, spent: 0 });
    }
    if (name === "clear") change -= tuning.clearing;
    if (name === "build" || name === "upgrade" || name === "specialise") {
      const tower = standing.get(cell);
      const isChoice = ([order, at, from, branch]) =>
        order === "upgrade" && at === cell && from === 3 && branch < 2;
      const { price } = tower.tiers[tower.tier++] ?? tower.branches[lists.flat().find(isChoice)[3]];
      tower.spent += price;
      change -= price;
    }
  }
  return change;
}

/** With one build a cell in a tick, the books can tell which of them was obeyed. */
function withoutRivalBuilds(lists) {
  const cells = new Set();
  const isFirst = (cell) => !cells.has(cell) && cells.add(cell);
  return lists.map((list) => list.filter(([name, cell]) => name !== "build" || isFirst(cell)));
}

test("money never goes negative, and every coin is accounted for", () => {
  const seen = new Set();
  for (const seed of range(24)) {
    const setup = richSetup(LEVELS[seed % LEVELS.length]);
    const scene = new Scene({ seed, map: setup.map, players: 2 });
    scene.state.hearts = 1000;
    const standing = new Map();
    let money = setup.map.money;
    for (const lists of randomCommands(setup, 5000, seed).map(withoutRivalBuilds)) {
      const events = scene.tick(...lists).events.splice(0);
      money += changeInMoney(scene.state.setup, events, lists, standing);
      for (const { name } of events) seen.add(name);
      if (money < 0 || scene.state.money !== money) {
        expect.fail(`Seed ${seed}, tick ${scene.run.tick}: ${scene.state.money} for ${money}`);
      }
    }
    const { kills, earned } = scene.state.ledger;
    const pays = Object.entries(kills).map(([kind, n]) => n * setup.tuning.enemies[kind].pay);
    expect(earned.kills).toBe(pays.reduce((sum, pay) => sum + pay));
  }
  for (const name of [
    "build",
    "upgrade",
    "specialise",
    "clear",
    "sell",
    "kill",
    "early",
    "refuse",
  ]) {
    expect(seen).toContain(name);
  }
});

test.each(LEVELS)("level %i at four ticks a call is the same as at one", (level) => {
  const setup = richSetup(level);
  const [slow, fast] = [start(setup, level), start(setup, level)];
  for (const lists of randomCommands(setup, 1200, level)) {
    fast.advance(4, lists);
    for (const tick of range(4)) slow.advance(1, tick === 0 ? lists : [[], []]);
  }
  expect(fast.run.state.arrived).toBeGreaterThan(5);
  expect(fast.run).toEqual(slow.run);
  expect(fast.replay()).toEqual(slow.replay());
});

test.each([3, 19])("level %i, resumed mid-wave from its replay, is as it was left", (level) => {
  const setup = richSetup(level);
  const session = start(setup, 5);
  for (const lists of randomCommands(setup, 1500, 5)) session.advance(1, lists);
  const { state } = session.run;
  expect(state.enemies.length).toBeGreaterThan(0);
  expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  expect(accepted(verify(accepted(parseReplay(towers, session.replay()))))).toEqual(session.run);
});
