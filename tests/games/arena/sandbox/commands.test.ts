import { describe, expect, test } from "vitest";
import { Status } from "../../../../src/games/arena/model/snapshot.ts";
import { DUEL, firstTurn, play, repeated, scene, value, values } from "./stage.ts";

const actionsOf = async (source, entities = DUEL, options = {}) =>
  (await firstTurn(source, entities, options)).actions;

const facing = (enemy, self = {}) => scene({ x: 50, y: 50, ...self }, enemy);
const THREE = { tanks: 3 };
const TRIO = scene({ x: 50, y: 50 }, { x: 50, y: 10 }, { x: 90, y: 50 });

describe("moving", () => {
  test.each(["left", "up", "right", "down"])("%s() and move() give that direction", async (way) => {
    expect(await actionsOf(`this.${way}()`)).toEqual([way]);
    expect(await actionsOf(`this.move("${way}")`)).toEqual([way]);
  });

  test("only the tick's last call counts", async () => {
    expect(await actionsOf("this.up(); this.move('left'); this.down()")).toEqual(["down"]);
  });

  test("a name that is no direction is ignored", async () => {
    const turn = await firstTurn("this.up(); this.move('fire'); this.move(); this.move(1)");
    expect(turn).toEqual({ actions: ["up"], logs: [] });
  });

  test("no command lasts into the next tick", async () => {
    const source = "if (!this.done) { this.up(); this.fire(); this.nitro(); } this.done = true";
    const turns = await play(source, repeated(2));
    expect(turns.map(({ actions }) => actions)).toEqual([["up", "fire", "nitro"], []]);
  });
});

test.each(["fire", "nitro"])("%s() is passed on once, even with nothing to spend", async (call) => {
  const spent = facing({}, { armed: 0, stamina: 0 });
  expect(await actionsOf(`this.${call}(); this.${call}()`, spent)).toEqual([call]);
});

describe("pursue", () => {
  test.each([
    ["closes a smaller gap to the left", { x: 40, y: 90 }, "left"],
    ["closes a smaller gap to the right", { x: 60, y: 10 }, "right"],
    ["closes a smaller gap above", { x: 90, y: 40 }, "up"],
    ["closes a smaller gap below", { x: 10, y: 60 }, "down"],
    ["keeps closing while a shell would only graze", { x: 52.5, y: 90 }, "right"],
    ["faces down once in line", { x: 52, y: 90 }, "down"],
    ["faces up once in line", { x: 50, y: 10 }, "up"],
    ["faces left once in line", { x: 10, y: 48 }, "left"],
    ["faces right once in line", { x: 55, y: 50 }, "right"],
  ])("%s", async (_rule, enemy, way) => {
    expect(await actionsOf("this.pursue()", facing(enemy))).toEqual([way]);
  });

  test.each([
    ["an id", "this.frame.players[N].id"],
    ["an id as text", "String(this.frame.players[N].id)"],
    ["a player", "this.frame.players[N]"],
  ])("makes %s the enemy, at once and for later ticks", async (_form, target) => {
    for (const [number, name, way] of [
      ["0", "Bob", "up"],
      ["1", "Cy", "right"],
    ]) {
      const source = `this.pursue(this.done ? undefined : ${target.replace("N", number)});
        this.done = true; console.log(this.enemy.name, this.frame.enemy.name)`;
      const turn = { actions: [way], logs: [`${name} ${name}`] };
      expect(await play(source, repeated(2, TRIO), THREE)).toEqual([turn, turn]);
    }
  });

  test("takes a player kept from an earlier tick to be where it is now", async () => {
    const source = "this.old = this.old || this.enemy; this.pursue(this.old)";
    const turns = await play(source, [facing({ x: 50, y: 10 }), facing({ x: 50, y: 90 })]);
    expect(turns.map(({ actions }) => actions)).toEqual([["up"], ["down"]]);
  });

  test("does nothing about a target that is no living opponent", async () => {
    const source = "this.pursue(this.id); this.pursue(99); this.pursue({}); this.escape(Infinity)";
    expect(await firstTurn(source)).toEqual({ actions: [], logs: [] });
  });
});

describe("escape", () => {
  test.each([
    ["runs along the larger gap", { x: 50, y: 50 }, { x: 45, y: 20 }, "down"],
    ["runs from an enemy on the right", { x: 50, y: 50 }, { x: 80, y: 55 }, "left"],
    ["follows a wall that is in the way", { x: 95, y: 50 }, { x: 60, y: 55 }, "up"],
    ["follows the bottom wall too", { x: 50, y: 115 }, { x: 45, y: 60 }, "right"],
  ])("%s", async (_rule, self, enemy, way) => {
    expect(await actionsOf("this.escape()", scene(self, enemy))).toEqual([way]);
  });

  test("goes round a tank that is in the way", async () => {
    const boxed = scene({ x: 50, y: 50 }, { x: 45, y: 20 }, { x: 50, y: 55 });
    expect(await actionsOf("this.escape(2)", boxed, THREE)).toEqual(["right"]);
  });

  test("leaves the enemy as it was", async () => {
    const source = "this.pursue(2); this.escape(3); console.log(this.enemy.id)";
    expect(await firstTurn(source, TRIO, THREE)).toEqual({ actions: ["left"], logs: ["2"] });
  });
});

describe("locked", () => {
  test.each([
    ["an enemy straight ahead", { x: 50, y: 10 }, true],
    ["an enemy whose edge is in the shell's way", { x: 52.25, y: 10 }, true],
    ["an enemy that the shell would pass", { x: 47.5, y: 10 }, false],
    ["an enemy behind", { x: 50, y: 90 }, false],
    ["an enemy to the side", { x: 10, y: 50 }, false],
  ])("for %s", async (_case, enemy, answer) => {
    expect(await value("this.locked()", facing(enemy))).toBe(answer);
  });

  test("counts a turn already called in this tick", async () => {
    const asked = "[this.locked(), (this.left(), this.locked()), (this.right(), this.locked())]";
    expect(await value(asked, facing({ x: 10, y: 50 }))).toEqual([false, true, false]);
  });

  test("takes an id or a player", async () => {
    const asked = "[this.locked(2), this.locked(3), this.locked(map.players[0])]";
    expect(await value(asked, TRIO, THREE)).toEqual([true, false, true]);
  });
});

test("with no opponent alive, pursue, escape and locked do nothing", async () => {
  const alone = facing({ x: 50, y: 10, status: Status.dead });
  const turn = await firstTurn("this.pursue(); this.escape(); console.log(this.locked())", alone);
  expect(turn).toEqual({ actions: [], logs: ["false"] });
});

describe("a bot's own methods and fields", () => {
  test("pursue and escape go through a replaced move", async () => {
    const source = "this.up = this.down = this.nitro;";
    const ahead = facing({ x: 50, y: 10 });
    expect(await actionsOf(`${source} this.pursue()`, ahead)).toEqual(["nitro"]);
    expect(await actionsOf(`${source} this.escape()`, ahead)).toEqual(["nitro"]);
  });

  test("a replacement can be built on the method that it replaces, or on its twin", async () => {
    const wrap = "var fire = this.fire; this.fire = function () { this.up(); fire() }; this.fire()";
    expect(await actionsOf(wrap)).toEqual(["up", "fire"]);
    expect(await actionsOf("this.move = (way) => this[way](); this.move('up')")).toEqual(["up"]);
    expect(await actionsOf("this.up = () => this.move('up'); this.up()")).toEqual(["up"]);
  });

  test("both last across ticks and deaths, and a dead bot is not run", async () => {
    const before = "if (!this.n) this.locked = () => 'mine'; this.n = (this.n || 0) + 1";
    const scenes = [DUEL, scene({ status: Status.dead }, {}), DUEL];
    const seen = await values("this.n + this.locked()", scenes, { before });
    expect(seen).toEqual(["1mine", undefined, "2mine"]);
  });
});
