/** Reading a level of Out of the Woods from a Tiled file. */

import { expect, test } from "vitest";
import { SYMBOL_OF_TILE } from "../../../../src/games/woods/model/level.ts";
import { readWoodsMap } from "../../../../src/games/woods/model/map/read-map.ts";
import { describeWoodsMapProblem } from "../../../../src/games/woods/text/map-problems.ts";
import { accepted, problemsOf } from "../../../worker/rounds.ts";

const SYMBOLS: string[] = Object.values(SYMBOL_OF_TILE);
const TYPES = { string: "string", number: "float", boolean: "bool" };

function propertiesOf(values: object): string {
  const each = Object.entries(values).map(
    ([name, value]) => `<property name="${name}" type="${TYPES[typeof value]}" value="${value}"/>`,
  );
  return `<properties>${each.join("")}</properties>`;
}

function thing(type: string, properties = {}, place = 'x="32" y="48" width="64" height="8"') {
  return `<object id="7" type="${type}" ${place}>${propertiesOf(properties)}</object>`;
}

/** The drawing is the top left of the map. A question mark is a tile that the game lacks. */
function mapOf({ drawing = ["HD"], settings = {}, things = "", layer = "tiles", ...size } = {}) {
  const { width = 16, height = 14, tile = 16 } = size;
  const numbers = Array.from({ length: width * height }, (_, cell) => {
    const symbol = drawing[Math.floor(cell / width)]?.[cell % width] ?? ".";
    return symbol === "?" ? 15 : SYMBOLS.indexOf(symbol);
  });
  const sized = `width="${width}" height="${height}"`;
  return `<map orientation="orthogonal" ${sized} tilewidth="${tile}" tileheight="${tile}">
    ${propertiesOf({ chapter: 3, ...settings })}<tileset firstgid="1" source="woods.tsx"/>
    <layer name="${layer}" ${sized}><data encoding="csv">${numbers}</data></layer>
    <objectgroup name="things">${things}</objectgroup></map>`;
}

const read = (parts) => accepted(readWoodsMap(mapOf(parts)));

test("tile numbers follow the order of the symbols", () => {
  expect(read({ drawing: [SYMBOLS.join("")] }).tiles[0]).toBe(".#B=SFXM^v*oCDH.");
});

test("settings come from the map's properties, and all but the chapter are optional", () => {
  expect(read({})).toMatchObject({ name: "", phase: 0, standingJump: false, slideAndThrow: false });
  const settings = { name: "Deep", chapter: 2, standingJump: true, slideAndThrow: true };
  expect(read({ settings })).toMatchObject(settings);
});

test("a board is placed by its top left, and a monster by its feet", () => {
  const things = [
    thing("board", { kind: "wrap", dx: -16, speed: 50 }),
    thing("bat"),
    thing("hopper", { speed: 9, phase: 0.5 }, 'x="8" y="16"'),
    thing("knife", {}, 'x="300" y="90"'),
    thing("hint", { kind: "jump" }),
  ].join("");
  expect(read({ things })).toMatchObject({
    boards: [{ kind: "wrap", x: 32, y: 48, width: 64, dx: -16, dy: 0, speed: 50, phase: 0 }],
    monsters: [
      { kind: "bat", x: 32, y: 56, stretch: 64, speed: 40, phase: 0 },
      { kind: "hopper", x: 8, y: 16, stretch: 0, speed: 9, phase: 0.5 },
    ],
    knives: [{ x: 300, y: 90 }],
    hints: [{ kind: "jump", x: 32, width: 64 }],
  });
});

test("a boss's arena needs no door", () => {
  expect(read({ drawing: ["H"], settings: { chapter: 4, phase: 2 } }).phase).toBe(2);
});

test.each(
  [
    [{ tile: 8 }, "the tiles are 8×8 pixels; they need to be 16×16"],
    [{ height: 97 }, "the map is 16×97; it needs to be from 16×14 to 1500×96"],
    [{ layer: "ground" }, "the map needs a tile layer named tiles"],
    [{ drawing: ["HD??"] }, "column 2, row 0 has tile 15; the game knows tiles 1 to 14"],
    [{ drawing: ["D"] }, "the map needs exactly 1 start; it has 0"],
    [{ drawing: ["HHD"] }, "the map needs exactly 1 start; it has 2"],
    [{ drawing: ["H"] }, "the map has no door"],
    [{ drawing: ["..B", "HDC"] }, "no room to stand at column 2, row 1"],
    [{ drawing: ["H**D"], settings: { chapter: 1 } }, "exactly 3 stars; this one has 2"],
    [{ drawing: ["H****D"], settings: { chapter: 1 } }, "exactly 3 stars; this one has 4"],
    [{ settings: { chapter: 5 } }, "chapter needs to be an int from 1 to 4"],
    [{ settings: { chapter: 4 } }, "phase needs to be an int from 1 to 3"],
    [{ settings: { phase: 1 } }, "phase needs to be an int from 1 to 3"],
    [{ settings: { standingJump: "yes" } }, "standingJump needs to be a bool"],
    [{ things: thing("wolf") }, 'object 7 has the type "wolf"'],
    [{ things: thing("board", { kind: "wrap", speed: 9 }) }, "object 7, a board, goes nowhere"],
    [{ things: thing("board", { kind: "wrap", dx: 1 }) }, "the speed of object 7, a board,"],
    [{ things: thing("hint", { kind: "fly" }) }, "the kind of object 7, a hint,"],
    [{ things: thing("bat").repeat(201) }, "the map has 201 monsters; it may have 200"],
  ].map(([parts, message]) => [message, parts]),
)("a faulty map is refused: %s", (message, parts) => {
  const messages = problemsOf(readWoodsMap(mapOf(parts))).map(describeWoodsMapProblem);
  expect(messages).toEqual([expect.stringContaining(message)]);
});

test("every fault of the tiles and things is reported at once", () => {
  const problems = problemsOf(readWoodsMap(mapOf({ drawing: ["?"], things: thing("wolf") })));
  const codes = ["tile-unknown", "start-count", "door-missing", "thing-unknown"];
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test("a file that is no map is refused in the Tiled reader's words", () => {
  expect(problemsOf(readWoodsMap("")).map(describeWoodsMapProblem)).toEqual(["the file is empty"]);
});
