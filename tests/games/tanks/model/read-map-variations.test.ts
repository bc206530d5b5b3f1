/** What makers do in Tiled besides painting: other tilesets, drawn objects and mistyped names. */

import { describe, expect, test } from "vitest";
import { DEFAULT_MIX } from "../../../../src/games/tanks/model/map/draft.ts";
import { readDraft } from "../../../../src/games/tanks/model/map/read-draft.ts";
import {
  describeFileWarning,
  describeMapProblem,
} from "../../../../src/games/tanks/text/map-problems.ts";
import { FLIP } from "../../../../src/shared/tiled/tiles.ts";
import { csvLayer, element, problemsOf, properties, tmx } from "../../../shared/tiled/build-tmx.ts";

const SIDE = 6;
const TANKS = { firstgid: 1, source: "tanks.tsx" };
const FLOWERS = { firstgid: 25, name: "flowers", tilecount: 64 };

/** `tiles` are by the cell's place in reading order. */
function painted(name: string, tiles: Record<number, number> = {}) {
  const data = Array.from({ length: SIDE * SIDE }, (_, cell) => tiles[cell] ?? 0);
  return { type: "tilelayer", name, data };
}

const drawn = (name: string, ...objects: object[]) => ({ type: "objectgroup", name, objects });

const CLEAN = {
  tilesets: [TANKS],
  settings: {},
  ground: painted("ground"),
  players: painted("spawn_players", { 30: 16, 35: 16 }),
  enemies: painted("spawn_bots", { 0: 17 }),
  eagle: drawn("eagle", { gid: 14, x: 32, y: 96, width: 16, height: 16 }),
};

function layerAsXml({ type, name, data, objects, properties: own = [] }) {
  if (data) return csvLayer(name, data);
  const written = objects.map(({ point, ellipse, polygon, ...attributes }) =>
    element(
      "object",
      attributes,
      point ? "<point/>" : "",
      ellipse ? "<ellipse/>" : "",
      polygon
        ? element("polygon", { points: polygon.map(({ x, y }) => `${x},${y}`).join(" ") })
        : "",
    ),
  );
  return element(type, { name }, properties(...own), ...written);
}

const tilesetAsXml = ({ image, ...attributes }) =>
  element("tileset", attributes, image ? element("image", { source: image }) : "");

describe.each(["TMX", "TMJ"])("in %s", (format) => {
  function read(parts = {}, companions = []) {
    const { tilesets, settings, ...named } = { ...CLEAN, ...parts };
    const layers = Object.values(named);
    const list = Object.entries(settings).map(([name, value]) => ({ name, value }));
    const size = { width: SIDE, height: SIDE, tilewidth: 16, tileheight: 16 };
    const content =
      format === "TMJ"
        ? JSON.stringify({ ...size, properties: list, tilesets, layers })
        : tmx(size, properties(...list), ...tilesets.map(tilesetAsXml), ...layers.map(layerAsXml));
    const { draft, level, warnings } = readDraft({ main: { name: "a", content }, companions });
    const problems = problemsOf(level).map(describeMapProblem);
    return { draft, problems, warnings: warnings.map(describeFileWarning) };
  }
  const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));

  describe("another tileset", () => {
    const flowers = { 7: 26, 8: 37, 9: 35, 10: 40 };

    test.each([
      ["embedded", [TANKS, FLOWERS]],
      ["in a missing file", [TANKS, { firstgid: 25, source: "tank-flowers.tsx" }]],
      ["of 24 tiles", [TANKS, { ...FLOWERS, tilecount: 24 }]],
      ["beside a renamed one of the game's", [{ firstgid: 1, name: "mine" }, FLOWERS]],
    ])("%s is decoration", (_, tilesets) => {
      const objects = drawn("pots", { gid: 37, x: 16, y: 48 });
      expect(read({ tilesets, more: painted("decoration", flowers), objects })).toEqual(read());
    });

    test("is decoration in the game's layers too, with a warning", () => {
      const ground = painted("ground", flowers);
      expect(read({ tilesets: [TANKS, FLOWERS], ground })).toEqual({
        ...read(),
        warnings: saying('"flowers" at column 1, row 1 (and 3 more like it), which is left out'),
      });
    });

    test.each([
      { source: "../Tileds.tsx" },
      { source: "tanks (1).tsx" },
      { name: "mine", image: "art/tanks.png" },
    ])("%j is the game's again", (tileset) => {
      const tilesets = [TANKS, { firstgid: 25, ...tileset }];
      expect(read({ tilesets, walls: painted("walls", { 7: 37 }) }).draft.walls[1]).toBe(".@....");
    });

    test("is asked about when nothing shows which is the game's", () => {
      const tilesets = [1, 25].map((firstgid) => ({ firstgid, source: `${firstgid}.tsx` }));
      const markers = { players: drawn("spawn_players"), enemies: drawn("spawn_bots") };
      expect(read({ tilesets, ...markers, eagle: drawn("eagle") }).problems).toContainEqual(
        expect.stringContaining("name that one tanks"),
      );
    });
  });

  describe("a tileset that may anchor objects elsewhere", () => {
    const tilesets = [{ firstgid: 1, source: "mine.tsx" }];
    const eagle = drawn("eagle", { gid: 14, x: 32, y: 80, width: 16, height: 16 });

    test("is named when it is missing", () => {
      expect(read({ tilesets, eagle }).warnings).toEqual(saying('tileset "mine.tsx" is missing'));
    });

    test("is followed when it comes along", () => {
      const file = { name: "mine.tsx", content: '<tileset objectalignment="topleft"/>' };
      expect(read({ tilesets, eagle }, [file])).toEqual(read());
    });

    test("is named, though it has the game's name, when an object lands outside", () => {
      expect(read({ walls: drawn("walls", { gid: 11, x: 16, y: 0 }) })).toMatchObject({
        problems: saying("outside the map"),
        warnings: saying('tileset "tanks.tsx" is missing'),
      });
    });
  });

  test.each([
    ["stretched steel", { gid: 13, x: 16, y: 32, width: 80 }, ".@@@@@ ......"],
    ["a block off the grid", { gid: 11, x: 19, y: 46, width: 30, height: 33 }, ".ff... .ff..."],
    ["a turned wall", { gid: 13, x: 16, y: 16, width: 32, rotation: 90 }, ".@.... .@...."],
    ["an upturned wall", { gid: 13, x: 48, y: 16, width: 32, rotation: -180 }, ".@@... ......"],
    ["a stretched top half", { gid: 10, x: 0, y: 32, width: 48 }, "333... ......"],
    ["a stretched left half", { gid: 8, x: 0, y: 32, width: 48 }, "f5.... ......"],
    ["the same, flipped", { gid: 8 + FLIP.horizontal, x: 0, y: 32, width: 48 }, ".af... ......"],
    [
      "a brick shrunk to a quarter",
      { gid: 11, x: 24, y: 32, width: 8, height: 8 },
      ".8.... ......",
    ],
    ["a rectangle with a class", { class: "Steel", x: 16, y: 16, width: 32 }, ".@@... ......"],
    ["a point with a name", { name: "brick", x: 20, y: 40, point: true }, "...... .f...."],
  ])("%s fills the cells where Tiled shows it", (_, object, rows) => {
    const { draft, ...said } = read({ walls: drawn("walls", { height: 16, ...object }) });
    expect(draft.walls.slice(1, 3).join(" ")).toBe(rows);
    expect(said).toEqual({ problems: [], warnings: [] });
  });

  const point = (x: number, y: number, more = {}) => ({ x, y, point: true, ...more });
  const cell = { x: 0, y: 0, width: 16, height: 16 };
  const polygon = [0, -16].flatMap((x) => [0, -16].map((y) => ({ x, y })));

  test.each([
    ["points for players", { players: drawn("spawn_players", point(8, 88), point(88, 88)) }],
    ["a rectangle for an enemy", { enemies: drawn("spawn_bots", cell) }],
    ["an ellipse for an enemy", { enemies: drawn("Spawn Bots", { ...cell, ellipse: true }) }],
    ["a polygon for the eagle", { eagle: drawn("eagle", { x: 48, y: 96, polygon }) }],
    [
      "a class for an enemy",
      { enemies: drawn("spawn_bots"), more: drawn("things", point(8, 8, { type: "enemy-spawn" })) },
    ],
    [
      "notes in a layer of the maker's own",
      { more: drawn("notes", point(40, 40, { name: "enemy" })) },
    ],
  ])("a map reads the same with %s", (_, parts) => {
    expect(read(parts)).toEqual(read());
  });

  test.each([
    ["turned by 30°", drawn("walls", { gid: 13, x: 16, y: 32, width: 64, rotation: 30 })],
    ["an enemy spawn covers 3×1 cells", drawn("walls", { gid: 17, x: 16, y: 32, width: 48 })],
    ["outside the map", drawn("walls", { gid: 13, x: 16, y: 32, width: 4e9 })],
    ["draw a rectangle", drawn("walls", { ...cell, class: "steel", width: 48, ellipse: true })],
  ])("a refusal says %s", (message, more) => {
    expect(read({ more }).problems).toEqual(saying(message));
  });

  test.each([
    ["read as 3×1 cells", { more: drawn("walls", { gid: 13, x: 16, y: 32, width: 41 }) }],
    ["has a shape at column 0, row 0", { more: drawn("ground", cell) }],
    ['"spawn_bot" is read as spawn_bots', { enemies: drawn("spawn_bot", cell) }],
    ['"watter" is read as water', { more: drawn("ground", { ...cell, class: "watter" }) }],
    ['"heavy" is left out; the game reads name, biome, basic', { settings: { heavy: 3 } }],
    [
      "set it under Map > Map Properties",
      { eagle: { ...CLEAN.eagle, properties: [{ name: "fast", value: 3 }] } },
    ],
  ])("a warning says %s", (message, parts) => {
    expect(read(parts)).toMatchObject({ problems: [], warnings: saying(message) });
  });

  test.each([
    ["armored", 0],
    ["Armor", 0],
    ["armoured_tanks", 0],
    ["armuored", 1],
    ["amoured", 1],
  ])("the property %s counts armoured tanks", (name, warned) => {
    const { draft, warnings } = read({ settings: { basic: 2, [name]: 8 } });
    expect(draft.mix).toEqual({ basic: 2, fast: 0, power: 0, armoured: 8 });
    expect(warnings).toHaveLength(warned);
  });

  test("a property that only resembles a setting is not taken for it", () => {
    const { draft } = read({ settings: { game: "Tanks", last: 3, fact: "yes", tower: 1 } });
    expect(draft).toMatchObject({ name: "a", mix: DEFAULT_MIX });
  });

  test("two spellings of a property may not disagree", () => {
    const { problems } = read({ settings: { armored: 1, armoured: 2 } });
    expect(problems).toEqual(saying('"armored" and "armoured" mean the same'));
  });

  test("a harbor is a harbour", () => {
    expect(read({ settings: { biome: "Harbor" } }).draft.biome).toBe("harbour");
  });
});

test("an infinite map reaches to the far end of a stretched wall", () => {
  const walls = drawn("walls", { gid: 13, x: 0, y: 32, width: 160 });
  const players = drawn("spawn_players", { gid: 16, x: 0, y: 16 }, { gid: 16, x: 0, y: 80 });
  const content = tmx({ infinite: 1 }, layerAsXml(walls), layerAsXml(players));
  expect(readDraft({ main: { name: "a", content } }).draft.walls[1]).toBe("@".repeat(10));
});

test("objects that cover the largest map many times over are refused", () => {
  const block = { gid: 11, x: 0, y: 2048, width: 2048, height: 2048 };
  const content = tmx(
    { width: 128, height: 128 },
    layerAsXml(drawn("walls", ...Array(9000).fill(block))),
  );
  const { level } = readDraft({ main: { name: "a", content } });
  expect(problemsOf(level)).toContainEqual({ code: "objects-too-large", limit: 2 ** 21 });
});
