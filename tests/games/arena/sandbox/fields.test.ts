import { describe, expect, test } from "vitest";
import { EntityType, Status } from "../../../../src/games/arena/model/snapshot.ts";
import { DUEL, firstTurn, play, playAll, repeated, scene, value, values } from "./stage.ts";

const MAP = { size: { x: 100, y: 120 } };
const BUSY = scene(
  { x: 10.5, y: 20, facing: "left", health: 62, armed: 11, stamina: 47, immortal: 3, power: 25 },
  { x: 70, y: 80.25, facing: "down", health: 24, immortal: 9, kills: 4, deaths: 2, power: 7 },
  { status: Status.dead },
  { status: Status.disqualified },
  { type: EntityType.shell, id: 31, x: 72.5, y: 99, facing: "down", tank: 1 },
  { type: EntityType.shell, id: 32, x: 3, y: 22.5, facing: "left", tank: 0 },
  { type: EntityType.shell, id: 33, status: Status.dead },
  { type: EntityType.powerUp, x: 47.5, y: 57.5, power: 50 },
);
const BOB = {
  ...{ id: 2, name: "Bob", x: 70, y: 80.25, width: 5, height: 5, direction: "down", health: 24 },
  ...{ immortal: 9, kill: 4, death: 2, powerups: [{ type: "2gisDamage", left: 7 }] },
};
const FRAME = {
  players: [BOB],
  enemy: BOB,
  shells: [
    { id: 31, x: 72.5, y: 99, vector: [0, 1], shooter: 2, shooterId: 2 },
    { id: 32, x: 3, y: 22.5, vector: [-1, 0], shooter: 1, shooterId: 1 },
  ],
  powerups: [{ type: "2gisDamage", left: 50, x: 47.5, y: 57.5, width: 5, height: 5, appearIn: 0 }],
  map: MAP,
};

test.each(
  Object.entries({
    ...{ health: 62, armed: 11, stamina: 47, immortal: 3, powerups: { "2gisDamage": 25 } },
    ...{ id: 1, name: "Ann", x: 10.5, y: 20, width: 5, height: 5, direction: "left" },
    ...{ enemy: BOB, map: MAP, frame: FRAME },
  }),
)("%s is set on the first tick", async (field, expected) => {
  expect(await value(`this.${field}`, BUSY, { tanks: 4 })).toEqual(expected);
});

test("with no power-up, the lists of them are empty", async () => {
  expect(await value("[this.powerups, this.enemy.powerups, map.powerups]")).toEqual([{}, [], []]);
});

test("tank is this, map is the frame, and the enemy is one of its players", async () => {
  const asked =
    "[tank === this, map === this.frame, map === this.map, map.players[0] === map.enemy]";
  expect(await value(asked)).toEqual([true, true, false, true]);
});

test("a bot drives the tank after the people's", async () => {
  expect(await value("[this.name, this.enemy.name]", DUEL, { players: 1 })).toEqual(["Bob", "Ann"]);
});

test("what a bot does to its fields and frame reaches neither the next tick nor another bot", async () => {
  const reader = "console.log(this.x, this.health, this.frame); this.pursue()";
  const vandal = `${reader}; this.x = this.health = this.enemy.x = this.enemy.id = 0;
    map.players.length = 0; this.map.size.x = 1; this.frame = null; this.pursue()`;
  expect(await playAll([vandal, reader], repeated(2))).toEqual(
    await playAll([reader, reader], repeated(2)),
  );
});

describe("the enemy", () => {
  const trio = (bob = {}, cy = {}, self = {}) => scene(self, bob, cy);
  const DEAD = { status: Status.dead };
  const chosen = (scenes, seed, before = "") =>
    values("this.enemy && this.enemy.id", scenes, { tanks: 3, seed, before });
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

  test("is picked by the seed, and kept", async () => {
    const picks = await Promise.all(SEEDS.map((seed) => chosen(repeated(6, trio()), seed)));
    expect(new Set(picks.map(String))).toEqual(new Set(["2,2,2,2,2,2", "3,3,3,3,3,3"]));
  });

  test("gives way to another when it dies, and is null with nobody left", async () => {
    const scenes = [trio({}, DEAD), trio(), trio(DEAD), trio(), trio(DEAD, DEAD)];
    expect(await chosen(scenes, 1)).toEqual([2, 2, 3, 3, null]);
  });

  test("is picked anew if it died and came back while the bot was dead", async () => {
    const scenes = [trio({}, DEAD), trio(DEAD, {}, DEAD), trio({ deaths: 1 })];
    const picks = await Promise.all(SEEDS.map((seed) => chosen(scenes, seed)));
    expect(new Set(picks.map((ticks) => ticks[2]))).toEqual(new Set([2, 3]));
  });

  test("can be assigned", async () => {
    const before = "if (Date.now() === 200) this.enemy = map.players[1]";
    expect(await chosen([trio({}, DEAD), trio(), trio()], 1, before)).toEqual([2, 3, 3]);
  });
});

describe("underscore", () => {
  test("is _ and this._, and takes a context", async () => {
    const asked = `[_ === this._, _.min([3, 9, 60], function (n) { return Math.abs(n - this.x) }, this),
      this._.find([3, 60], function (n) { return n > this.x }, this)]`;
    expect(await value(asked)).toEqual([true, 60, 60]);
  });

  test("can be replaced", async () => {
    expect(await value("[_, this._]", DUEL, { before: "_ = 1; this._ = 2" })).toEqual([1, 2]);
  });
});

describe("chance and time", () => {
  const DICE = "console.log(Math.random(), Math.random(), _.random(1e9))";
  const throws = async (seed) =>
    (await playAll([DICE, DICE], [DUEL], { seed }))[0].map(({ logs }) => logs[0]);

  test("each bot has its own random numbers, which the seed decides", async () => {
    expect(await throws(5)).toEqual(await throws(5));
    expect(new Set([...(await throws(5)), ...(await throws(6))]).size).toBe(4);
  });

  test("random numbers are spread from 0 to 1", async () => {
    const tenths = await value("_.countBy(_.times(5000, () => Math.floor(Math.random() * 10)))");
    expect(Object.keys(tenths).join("")).toBe("0123456789");
    expect(Math.min(...Object.values(tenths))).toBeGreaterThan(400);
  });

  test("the clock counts match time", async () => {
    const times = await values("[Date.now(), +new Date()]", repeated(3));
    expect(times).toEqual([0, 200, 400].map((time) => [time, time]));
  });
});

describe("console.log", () => {
  test.each([
    ["'a', 1, true, null, undefined", "a 1 true null undefined"],
    ["{ a: [1, 'b'] }", '{"a":[1,"b"]}'],
    ["'%s has %d', 'Ann', 3, '%s'", "Ann has 3 %s"],
    ["new RangeError('far')", "RangeError: far"],
    ["NaN, 2n, Symbol('s'), () => 1", "NaN 2 Symbol(s) function"],
    ["new Map([[1, 2]]), new Set([3])", "{[1, 2]} {3}"],
    ["(o = { n: 1 }, o.o = o)", "{n: 1, o: {n: 1, o: {…}}}"],
    ["'Привет 😀'", "Привет 😀"],
    ["", ""],
  ])("prints (%s)", async (given, text) => {
    expect((await firstTurn(`console.log(${given})`)).logs).toEqual([text]);
  });
});

describe("debugging", () => {
  const DEBUGGING = { isDebugging: true };

  test("shows the bot's own fields briefly, and its enemy by name", async () => {
    const source = "this.mode = 'hunt'; this.path = [{ x: 1 }]; this.fire = () => {}; this.x = 0";
    const { fields } = await firstTurn(source, DUEL, DEBUGGING);
    expect(fields).toEqual({ mode: '"hunt"', path: "[{x: 1}]", fire: "function", enemy: '"Bob"' });
  });

  test("runs no getter, and does not move the point at which a bot is stopped", async () => {
    const source = `this.n = this.n || 0; console.log(this.n);
      this.trap = { get n() { return tank.n++ }, toJSON() { tank.n++ } };
      for (;;) this.n++;`;
    const watched = await play(source, repeated(3), DEBUGGING);
    expect(watched[0].fields.trap).toBe("{n: (getter), toJSON: function}");
    expect(watched.map(({ fields, ...turn }) => turn)).toEqual(await play(source, repeated(3)));
  });
});
