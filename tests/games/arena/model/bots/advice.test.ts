import { expect, test } from "vitest";
import { describeBotError } from "../../../../../src/games/arena/text/bot-errors.ts";
import { firstTurn, scene } from "../../sandbox/stage.ts";

const told = async (source) => describeBotError((await firstTurn(source, scene({}, DEAD))).error);
const DEAD = { status: 1 };

test.each([
  ["right();", "is not defined. Try this.right"],
  ["if (x > 5) this.up();", "is not defined. Try this.x"],
  ["this.Right();", "is not a function. Try this.right"],
  ["this.fier();", "Try this.fire"],
  ["tank.persue();", "Try this.pursue"],
  ["this.lockd();", "Try this.locked"],
  ["this.enemy.x;", "this.enemy is null while no opponent is alive"],
  ["setTimeout(() => {});", "no timers, promises or proxies"],
  ["module.exports = async function () {};", "not an async one"],
  ['\nimport _ from "underscore";', "a bot cannot import; underscore is already there, as _"],
])("the author of %j is advised", async (source, advice) => {
  expect((await told(source)).slice(-advice.length)).toBe(advice);
});

test.each([
  ["this.dance();", "TypeError: this.dance is not a function"],
  ["z + 1;", "ReferenceError: 'z' is not defined"],
  ["this.fire = 1; this.fire();", "TypeError: this.fire is not a function"],
])("nothing is guessed about %j", async (source, words) => {
  expect(await told(source)).toBe(words);
});
