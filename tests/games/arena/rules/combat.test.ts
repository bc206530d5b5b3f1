import { expect, test } from "vitest";
import { UNIT } from "../../../../src/games/arena/model/snapshot.ts";
import { distance } from "../../../../src/shared/geometry.ts";
import { range } from "../../../worker/rounds.ts";
import { match } from "./match.ts";

const duel = (gap, options) =>
  match(
    [
      [10, 20],
      [15 + gap, 20, "left"],
    ],
    options,
  );

test("constant fire shoots on ticks 0, 1, 2, 11, 21 and 31", () => {
  const { run, heard } = match([[50, 20]]);
  run(35, ["fire"]);
  expect(heard("fire").map(({ tick }) => tick - 1)).toEqual([0, 1, 2, 11, 21, 31]);
});

test("a shell leaves the middle of the front edge, the way the tank turned, and flies 18", () => {
  const { step, state } = match([[50, 20]]);
  step(["fire", "down"]);
  expect(state.shells.map(({ x, y }) => [x / UNIT, y / UNIT])).toEqual([[52.5, 43]]);
});

test.each([
  [0, 60],
  [17, 60],
  [20, 62],
  [40, 64],
  [60, 66],
])("a shell that crosses %i units hits once, and leaves %i health", (gap, health) => {
  const { step, run, tanks } = duel(gap);
  step(["fire"]);
  run(8);
  expect(tanks.map((tank) => tank.health)).toEqual([100, health]);
});

test("a shell never skips a tank that rushes at it", () => {
  for (const gap of range(40, 30)) {
    const { step, run, tanks } = duel(gap);
    step(["fire"], ["left", "nitro"]);
    run(4, [], ["left", "nitro"]);
    expect(tanks[1].health, `gap ${gap}`).toBeLessThan(100);
  }
});

test("a shell stops at the first tank in its way", () => {
  const { step, tanks } = match([
    [10, 20],
    [24, 20],
    [17, 20],
  ]);
  step(["fire"]);
  expect(tanks.map(({ health }) => health)).toEqual([100, 100, 60]);
});

test("a new tank is immortal for ten ticks", () => {
  const healthAfterShotAt = (tick) => {
    const { run, step, tanks } = duel(5, { shield: true });
    run(tick);
    step(["fire"]);
    return tanks[1].health;
  };
  expect([healthAfterShotAt(9), healthAfterShotAt(10)]).toEqual([100, 60]);
});

test("any attempt to fire ends immortality, even with no shell to fire", () => {
  const { step, tanks } = duel(5, { shield: true });
  tanks[1].armed = 0;
  step(["fire"], ["fire"]);
  expect(tanks[1].health).toBe(60);
});

test("two tanks can destroy each other in one tick", () => {
  const { run, tanks } = duel(5);
  run(3, ["fire"], ["fire"]);
  expect(tanks).toMatchObject([0, 1].map(() => ({ status: "dead", kills: 1, deaths: 1 })));
});

test("of two shells that arrive together, chance decides which makes the kill", () => {
  const killers = range(40).map((seed) => {
    const starts = [
      [10, 20],
      [30, 20, "left"],
      [20, 20],
    ];
    const { step, tanks } = match(starts, { seed });
    tanks[2].health = 1;
    step(["fire"], ["fire"]);
    return tanks.map(({ kills }) => kills).join();
  });
  expect(new Set(killers)).toEqual(new Set(["1,0,0", "0,1,0"]));
});

test("a dead tank misses ten ticks, and returns whole and immortal, without its power-up", () => {
  const { run, step, tanks } = duel(5);
  Object.assign(tanks[1], { power: 40, stamina: 0, armed: 0 });
  run(3, ["fire"]);
  run(9);
  expect(tanks[1].status).toBe("dead");
  step();
  const whole = { status: "alive", health: 100, armed: 30, stamina: 60, immortal: 10, power: 0 };
  expect(tanks[1]).toMatchObject(whole);
});

test("the power-up doubles damage for 50 ticks, and returns 50 after it is taken", () => {
  const starts = [
    [42, 57],
    [60, 57],
  ];
  const { step, run, tanks, heard } = match(starts, { level: { hasPowerUp: true } });
  step(["right"]);
  expect(tanks[0].power).toBe(50);
  step(["fire"]);
  expect(tanks[1].health).toBe(20);
  run(49);
  expect(tanks[0].power).toBe(0);
  expect(heard("power-appear")).toMatchObject([{ tick: 51 }]);
});

test.each(range(9, 2))("%i tanks start apart, clear of the walls and facing inward", (count) => {
  const { tanks, step } = match([], { tanks: count });
  const centre = { x: 47.5 * UNIT, y: 57.5 * UNIT };
  const before = tanks.map((tank) => distance(tank, centre));
  for (const tank of tanks) {
    const others = tanks.filter((other) => other !== tank);
    expect(Math.min(...others.map((other) => distance(tank, other))) / UNIT).toBeGreaterThan(20);
    expect(Math.min(tank.x, tank.y, 95 * UNIT - tank.x, 115 * UNIT - tank.y)).toBeGreaterThan(0);
  }
  step(...tanks.map(() => ["nitro"]));
  expect(tanks.filter((tank, index) => distance(tank, centre) >= before[index])).toEqual([]);
});
