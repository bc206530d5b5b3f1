import { describe, expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "../../../../src/shared/round.ts";
import { DUEL, directChannel, firstTurn, play, scene } from "./stage.ts";

const MOVED = scene({ x: 51, y: 50 }, { x: 30, y: 90 });
const BODY =
  "this.n = (this.n || 0) + 1; console.log(this.n, this.frame.players[0].x); this.left();";
const BY_NAME = BODY.replaceAll("this.frame", "map").replaceAll("this", "tank");

const FORMS = {
  "a bare body": BODY,
  "a body that uses tank and map": BY_NAME,
  "a body that returns early": `${BODY} return 5; this.right();`,
  "a body that ends in a comment": `${BODY} // the end`,
  "a body with its own constants called tank and map": `const tank = this, map = 1; ${BODY}`,
  "a body that redeclares map from itself": `var map = map.map; map.size.x; ${BODY}`,
  "a body with implicit globals": `me = this; ${BODY.replaceAll("this", "me")}`,
  "a strict body": `"use strict";\n${BODY}`,
  "a body whose comment mentions exports": `// module.exports = f, export default f\n${BY_NAME}`,
  "a body whose string mentions exports": `var s = "module.exports = function(){}"; ${BODY}`,
  "module.exports": `module.exports = function () { ${BODY} };`,
  "module.exports using tank and map": `module.exports = function () { ${BY_NAME} };`,
  "module.exports with an arrow": `module.exports = (t, m) => { ${BODY.replaceAll("this.frame", "m").replaceAll("this", "t")} };`,
  "module.exports with an arrow that uses this": `module.exports = () => { ${BODY} };`,
  "module.exports after helpers": `/* A bot. */\n"use strict";\nfunction act() { ${BODY} }\nmodule.exports = act;`,
  "module.exports behind a test": `function act() { ${BODY} } if (typeof module !== "undefined") module.exports = act;`,
  "a file that keeps its state outside the function":
    "var n = 0; module.exports = function () { console.log(++n, this.enemy.x); this.left(); }",
  "a file that requires underscore": `var _ = require("underscore"); module.exports = _.identity(function () { ${BODY} });`,
  "a transpiled default export": `Object.defineProperty(exports, "__esModule", { value: true }); exports.default = function () { ${BODY} };`,
  "export default": `export default function () { ${BODY} }`,
  "export default with a name used elsewhere": `act.a = 1;\nexport default function act() { ${BODY} }\n[act].length;`,
  "export default with an arrow": `export default (tank, map) => { ${BY_NAME} };`,
  "export default of a constant": `const act = function () { ${BODY} };\nexport\ndefault act`,
  "export default after mentions of it": `/* export default 1 */ var s = "é😀 export default"; export default function () { if (s.endsWith("t")) { ${BODY} } }`,
  "export default beside named exports": `export const one = 1; export function act() { ${BODY} } export default act;`,
  "export default with implicit globals": `export default function () { me = this; ${BODY} }`,
  "a bundler's export list": `function a(){${BODY}}export{a as default};`,
  "minified ES5":
    'module.exports=function(){var t=this,e=_.min(t.frame.players,function(e){return Math.abs(e.x-this.x)},t);t.n=-~t.n,console.log(t.n,e.x),e.x<t.x?t.left():t.move("right")};',
  "a byte order mark and CRLF": `\ufeff// A bot.\r\nexport default function () {\r\n${BODY}\r\n}\r\n`,
  "a first line for the shell": `#!/usr/bin/env node\nmodule.exports = function () { ${BODY} };`,
};

test.each(Object.entries(FORMS))("%s runs once on every tick", async (_form, source) => {
  expect(await play(source, [DUEL, MOVED])).toEqual([
    { actions: ["left"], logs: ["1 20"] },
    { actions: ["left"], logs: ["2 30"] },
  ]);
});

test("an empty source does nothing", async () => {
  expect(await firstTurn("")).toEqual({ actions: [], logs: [] });
});

test("a file that exports no function is told so", async () => {
  const { error } = await firstTurn("module.exports = { speed: 1 };");
  expect(error.message).toBe("TypeError: what the file exports is not a function");
});

test("the size limit counts bytes", async () => {
  const padded = (bytes) => `this.up();//${"é".repeat((bytes - 12) / 2)}`;
  expect((await firstTurn(padded(MAX_SOURCE_BYTES))).actions).toEqual(["up"]);
  expect(await firstTurn(padded(MAX_SOURCE_BYTES + 2))).toMatchObject({
    actions: ["disqualify"],
    error: { cause: "size" },
  });
});

describe("errors have the author's own line", () => {
  test.each([
    ["a body", "null.x", 1],
    ["a body with CRLF", "\r\n\r\nnull.x", 3],
    ["a body with old Mac line ends", "// one\r// two\rnull.x", 3],
    ["module.exports", "// one\nmodule.exports = function () {\n  null.x;\n};", 3],
    ["export default", "\ufeffexport\ndefault function act() {\n\n  null.x;\n}", 4],
    ["a helper", "function aim() {\n  null.x;\n}\naim();", 2],
    ["a callback of underscore", "\n_.each([1], function () {\n  null.x;\n});", 3],
  ])("in %s", async (_form, source, line) => {
    const message = "TypeError: cannot read property 'x' of null";
    expect((await firstTurn(source)).error).toEqual({ cause: "thrown", message, line });
  });

  test("a mistyped method is named", async () => {
    const message = "TypeError: this.fier is not a function";
    expect((await firstTurn("\nthis.fier();")).error).toEqual({
      cause: "thrown",
      message,
      line: 2,
    });
  });
});

describe("checking a source", () => {
  const check = async (source) => (await directChannel().ask({ kind: "check", source })).error;

  test("runs none of it", async () => {
    expect(await check("for (;;) {}")).toBeUndefined();
    expect(await check("export default function () { null.x }")).toBeUndefined();
  });

  test.each([
    ["a missing value", "this.up();\nvar a = ;\nthis.fire();", 2],
    ["a block left open", "if (this.x) {\n  this.up();\n\n", 1],
    ["a string left open", "\n\nconsole.log('a);\nthis.up();", 3],
    ["a fault after an export", "export default function () {\n  this.up(;\n}", 2],
    ["an import", "\nimport fs from 'fs';", 2],
  ])("finds %s", async (_fault, source, line) => {
    const message = expect.stringMatching(/^SyntaxError: ./);
    expect(await check(source)).toMatchObject({ cause: "syntax", message, line });
  });
});
