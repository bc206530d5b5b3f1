/** Sources as newcomers write them, and as chats and web pages hand them over. */

import { describe, expect, test } from "vitest";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { describeBotError } from "../../../../src/games/arena/text/bot-errors.ts";
import { DUEL, firstTurn, play, repeated, scene } from "./stage.ts";

const MOVED = scene({ x: 51, y: 50 }, { x: 30, y: 90 });
const ACT = "console.log(tank.x, map.players[0].x); this.left();";
const FENCE = "```";

test.each(
  Object.entries({
    "a function that nothing calls": `function tick() {\n${ACT}\n}`,
    "one of any name, with a helper": `function go(t) { t.left() }\nfunction wander() { go(this); ${ACT} }`,
    "update beside an unused helper": `const far = 9\nfunction spare() {}\nfunction update() { ${ACT} }`,
    "one with parameters":
      "function main(me, frame) { console.log(me.x, frame.enemy.x); me.left() }",
    "one with state outside it": `let n = 0;\nfunction tick() { if (++n === this.x - 49) { ${ACT} } }`,
    "a named arrow": `const tick = () => { ${ACT} };`,
    "an arrow with no block": "const act = (t) => t.left(console.log(t.x, t.enemy.x))",
    "a bare arrow": `(tank) => { ${ACT} }`,
    "a function with no name": `// A bot.\nfunction () { ${ACT} }`,
    "a function in brackets": `(function () { ${ACT} });`,
    "a named export": `export function tick() { ${ACT} }`,
    "an exported constant": `export const update = () => { ${ACT} };`,
    "an export list": `function tick() { ${ACT} }\nexport { tick };`,
    "a field of exports": `exports.tick = function () { ${ACT} };`,
    "a field of exports that names a function": `function tick() { ${ACT} }\nmodule.exports.tick = tick;`,
    "a field of the tank": `this.update = function () { ${ACT} };`,
    "an exported object": `module.exports = { name: "Ann", tick() { ${ACT} } };`,
    "an object as the default export": `export default { update: function () { ${ACT} } };`,
    "Markdown fences": `${FENCE}js\n${ACT}\n${FENCE}\n`,
    "fences among prose": `Here's a bot — enjoy:\n\n${FENCE}javascript\nfunction tick() { ${ACT} }\n${FENCE}\nRun it:\n${FENCE}sh\nnpx it\n${FENCE}`,
    "only the opening fence": `Sure!\n${FENCE}\n${ACT}`,
    "only the closing fence": `${ACT}\n${FENCE}\nIt drives left.`,
    "fences on the code's line": `${FENCE}js ${ACT} ${FENCE}`,
    "a fence with a title": `${FENCE}js title="bot.js"\n${ACT}\n${FENCE}`,
    "an invisible character in a direction": `${ACT} this.up(); this.move("left\u200b");`,
    "a terminal's colour codes": `\x1b[1;32m${ACT}\x1b[0m`,
    "inline code": `\`${ACT}\``,
    "a chat's heading": `javascript\nCopy code\n${ACT}`,
    "a script tag": `<script>\n${ACT}\n</script>`,
    "line numbers": `1  if (true) {\n2    ${ACT}\n3\n4  }`,
    "numbers with dots": `9. if (true) {\n10. ${ACT} }`,
    "a quoted reply": `> if (true) {\n>   ${ACT}\n> }`,
    "invisible characters": `\u200bif\u00a0(tr\u00adue\u200d)\u2060 {\u202f${ACT}\u200e}`,
    "HTML entities": `if (1 &lt; 2 &amp;&amp; &quot;a&#34; &gt;= &#x27;a&#39;) {&nbsp;${ACT} }`,
  }),
)("%s runs once on every tick", async (_form, source) => {
  expect(await play(source, [DUEL, MOVED])).toEqual([
    { actions: ["left"], logs: ["50 20"] },
    { actions: ["left"], logs: ["51 30"] },
  ]);
});

describe("a body that works by itself is left as it is", () => {
  const SPARE = "function tick() { tank.fire() }";
  test.each([
    `${SPARE}\nif (this.x > 50) this.left();`,
    `${SPARE}\nfunction go() { if (tank.x > 50) tank.left() }\ngo();`,
    `${SPARE}\n[1].forEach(() => tank.x > 50 && tank.left());`,
    "module.exports = { tick() { if (tank.x > 50) tank.left() } };",
    "(function tick() { if (tank.x > 50) tank.left() })();",
    "(function () { if (tank.x > 50) tank.left() }());",
    "const done = function () { if (tank.x > 50) tank.left() }();",
    "const states = { go() { if (tank.x > 50) tank.left() } }; states[Object.keys(states)[0]]();",
    `/*\n${FENCE}js\nthis.fire()\n${FENCE}\n*/ if (this.x > 50) this.left();`,
    'if (this.x > 50 && "&lt;\u200b“".length === 6 && /[{“]/.test("{")) this.left();',
    "for (const [a] of [[1]]) { let { x } = this, [b] = [a]; if (x > 50) this.left() }",
  ])("%j", async (source) => {
    expect(await play(source, [DUEL, MOVED])).toEqual([
      { actions: [], logs: [] },
      { actions: ["left"], logs: [] },
    ]);
  });
});

test.each([
  ["if (this.enemy) {\n  this.up();\n}\n}\n\nthis.fire();", 4, "this } has nothing to close"],
  ["function a() {\n  if (1) {\n  }\n  }\n  a();\n}", 4, "this } has nothing to close"],
  ["if (1) {\n  if (2) {\n    this.up();\n}\nthis.fire();", 2, "this { is never closed"],
  ["if (1) {\n  this.move('up'\n  this.fire();\n}", 2, "this ( is never closed"],
  ["if (1) {\n  this.up());\n}", 2, "this ) has nothing to close"],
  ["this.up();\n/* old\nthis.fire();\n", 2, "this /* is never closed"],
  ["this.move(`up);\nthis.fire();\n", 1, "starts with this ` is never closed"],
  ["var a = ;\nif (a) {", 1, "unexpected token"],
  ["this.fire();\n\nconst { x } = this.frame.shells[9];", 3, "is undefined or null"],
  ["const { x } = this;\nlet [y] = this.none;", 2, "is undefined or null"],
  ["\nthis.move(“left”);", 2, '“ is a curly quote. Type a straight "'],
  ["\nthis.move(‘left’);", 2, "Type a straight '"],
  ["\nvar a = this.x – 1;", 2, "is a dash, not a minus. Type -"],
  ["\nthis.up（）;", 2, "Type ( in its place"],
  ["\nthis。right();", 2, "Type . in its place"],
  ["\nvar foe = this.frame.players【0】;", 2, "Type [ in its place"],
  ["\nif (this.x 《 5) this.up();", 2, "Type < in its place"],
  ["\nthis.fir\u0435();", 2, "is a Cyrillic letter. Switch the keyboard, and type the Latin e"],
  ["\n\u0441onst a = 1;", 2, "type the Latin c"],
  ["\nif (this.\u0445 < 500) this.right();", 2, "type the Latin x"],
  ["\nconst сор = { х: 1 }; this.цель.x;", 2, "cannot read property 'x' of undefined"],
  ["\nthis.up(); 🚀", 2, "U+1F680"],
  ["\nconst range: number = 30;", 2, "TypeScript"],
  ["\nfunction tick(tank: Tank): void {\n}", 2, "TypeScript"],
  ["\ninterface Point {\n  x: number;\n}", 2, "TypeScript"],
  ["\nconst foe = this.enemy as Player;", 2, "TypeScript"],
  ["\ndef tick(self):\n    self.fire()", 2, "Python"],
  ["\nif this.locked():\n    this.fire()", 2, "Python"],
  ["\nif (this.x > 5 and this.y > 5) this.up();", 2, "Python"],
  ["\n# Chase\nthis.pursue();", 2, "use //"],
  ["this.up();\nthis bot goes up", 2, "text, not code"],
  ["const plan = {\n  x: 1\n  y: 2\n};", 2, "a comma is missing"],
  ["\nclass Bot extends Tank {}", 2, "cannot be a class"],
  ["function Bot() {}\nBot.prototype.tick = function () { this.up() };", 2, "nothing calls tick"],
  ["\nself.fire()", 2, "Python"],
  ["Here's a bot that chases:\nthis.pursue();", 1, "text, not code"],
  ["this.pursue();\n\nThis bot chases (and never fires).", 3, "text, not code"],
  ["this.pursue();\n...\nthis.fire();", 2, "left out"],
  [`${FENCE}js\nthis.up();\n${FENCE}\nOr:\n${FENCE}js\nthis.down();\n${FENCE}`, 5, "second block"],
  [`Try:\n${FENCE}js\nthis.up();\nthis.fier();\n${FENCE}`, 4, "Try this.fire"],
  ["\nimport { Tank } from './tank.js';", 2, "cannot import"],
  ["\nconst fs = require('fs');", 2, "no library"],
  ["\nawait this.fire();", 2, "Remove async and await"],
  ["\nasync function tick() {\n  this.fire();\n}", 2, "Remove async and await"],
  ["async function go() {}\ngo();", 2, "Remove async and await"],
  ["\ndocument.title = 1;", 2, "a browser or to Node"],
  ["\nprocess.exit();", 2, "a browser or to Node"],
  ["\ntick() {\n  this.fire();\n}", 2, "the word function"],
  ["function attack() {\n  this.pursue();\n}\nattack();", 2, "Write tank.pursue"],
  ["'use strict';\nfunction go() { this.up() }\ngo();", 2, "Write tank.up"],
  ["function gap() {\n  return this.enemy.x;\n}\ngap();", 2, "Write tank.enemy"],
  ["\nexport default class Bot {\n  tick() { this.fire() }\n}", 2, "cannot be a class"],
  ["\nclass Bot {\n  tick() { this.fire() }\n}", 2, "nothing uses the class Bot"],
  ["const bot = {\n  tick() { tank.fire() },\n};", 2, "nothing calls tick"],
  ["function init() {}\nfunction tick() { this.fire() }", 2, "nothing calls tick"],
  ["this.n = 1;\nfunction tick() { this.fire() }", 2, "nothing calls tick"],
  ["\nmodule.exports = { init() {}, tick() {} };", 2, "Export one function"],
  ["\nmodule.exports = { way: 'up', tick() { this.move(this.way) } };", 2, "Export one function"],
])("%j is explained at line %i", async (source, line, words) => {
  const { error } = await firstTurn(source);
  expect([error.line, describeBotError(error)]).toEqual([line, expect.stringContaining(words)]);
});

test("a bot that gave no order is told so on the last tick, unless its file is empty", async () => {
  const { ticks } = matchLevel();
  const told = async (source) =>
    (await play(source, repeated(ticks))).flatMap(({ error }, at) =>
      error ? [at, error.cause] : [],
    );
  expect(await told("module.exports = () => () => tank.fire();")).toEqual([ticks - 1, "idle"]);
  expect(await told("if (Date.now() > 99_000) this.fire();")).toEqual([]);
  expect(await told("\n")).toEqual([]);
});

test("a body that only prints goes on printing, beside a function that it does not use", async () => {
  const turns = await play("function spare() {}\nconsole.log(Date.now());", [DUEL, DUEL]);
  expect(turns.flatMap(({ logs }) => logs)).toEqual(["0", "200"]);
});

test("every method of a console is harmless to call", async () => {
  const names = Object.keys(globalThis.console).filter((name) => /^[a-z]/.test(name));
  const calls = names.map((name) => `console.${name}(); console.${name}("a");`).join("");
  expect(names).toContain("timeEnd");
  const { actions, error } = await firstTurn(`${calls} this.up();`);
  expect([actions, error]).toEqual([["up"], undefined]);
});

test("console.assert prints only a failure, and console.count counts", async () => {
  const source = "console.assert(1, 'a'); console.assert(0, 'b'); console.count(); console.count()";
  expect((await firstTurn(source)).logs).toEqual([
    "Assertion failed: b",
    "default: 1",
    "default: 2",
  ]);
});
