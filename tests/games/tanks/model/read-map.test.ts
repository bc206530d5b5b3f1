/** How a Tiled file becomes a tank level, on a map of 5×5 cells that each test alters. */

import { describe, expect, test } from "vitest";
import { DEFAULT_MIX } from "../../../../src/games/tanks/model/map/draft.ts";
import { readTankMap } from "../../../../src/games/tanks/model/map/read-map.ts";
import { describeMapProblem } from "../../../../src/games/tanks/text/map-problems.ts";
import { FLIP } from "../../../../src/shared/tiled/tiles.ts";
import {
  accepted,
  csvLayer,
  element,
  problemsOf,
  properties,
  tmx,
} from "../../../shared/tiled/build-tmx.ts";

type Subcell = [tile: number, column: number, row: number];

const TILE = { water: 2, brick: 11, trees: 12, steel: 13, eagle: 14, player: 16, enemy: 17 };
const SIDE = 5;

function painted(name: string, ...spots: Subcell[]): string {
  const cells = new Array<number>(SIDE * SIDE).fill(0);
  for (const [tile, column, row] of spots) cells[row * SIDE + column] = tile;
  return csvLayer(name, cells);
}

function placed(name: string, ...spots: Subcell[]): string {
  const objects = spots.map(([gid, column, row]) =>
    element("object", { gid, x: column * 80, y: (row + 1) * 80, width: 80, height: 80 }),
  );
  return element("objectgroup", { name }, ...objects);
}

const CLEAN = {
  tileset: element("tileset", { firstgid: 1, source: "absent.tsx" }),
  ground: painted("ground"),
  players: painted("spawn_players", [TILE.player, 0, 4], [TILE.player, 4, 4]),
  enemies: painted("spawn_bots", [TILE.enemy, 0, 0]),
  eagle: placed("eagle", [TILE.eagle, 2, 4]),
};

function build(parts: Record<string, string> = {}, size = {}): string {
  const attributes = { width: SIDE, height: SIDE, tilewidth: 80, tileheight: 80, ...size };
  return tmx(attributes, ...Object.values({ ...CLEAN, ...parts }));
}

const read = (parts?: Record<string, string>) => accepted(readTankMap(build(parts)));
const messages = (text: string) => problemsOf(readTankMap(text)).map(describeMapProblem);

/** The wall that these tiles make when they all lie in one cell. */
function wallOf(...tiles: number[]): string | undefined {
  const walls = placed("walls", ...tiles.map((tile): Subcell => [tile, 1, 1]));
  return read({ walls }).walls[1]?.[1];
}

test("a map with only the required layers is a level", () => {
  const empty = new Array(SIDE).fill(".....");
  expect(read()).toEqual({
    name: "",
    biome: "meadow",
    mix: DEFAULT_MIX,
    width: SIDE,
    height: SIDE,
    ground: empty,
    walls: empty,
    trees: empty,
    eagle: [2, 4],
    playerSpawns: [
      [0, 4],
      [4, 4],
    ],
    enemySpawns: [[0, 0]],
  });
});

describe("terrain", () => {
  test("each wall tile has its shape, and a crate has none", () => {
    const tiles = [3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 18, 19, 20, 21, 22, 23];
    expect(tiles.map((tile) => wallOf(tile)).join("")).toBe("d7ebc5a3f@.428169");
  });

  test("flags flip a part-brick, diagonal first", () => {
    const topHalf = 10;
    expect(wallOf(topHalf + FLIP.vertical)).toBe("c");
    expect(wallOf(topHalf + FLIP.diagonal)).toBe("5");
    expect(wallOf(topHalf + FLIP.diagonal + FLIP.horizontal)).toBe("a");
  });

  test("a turned object turns its part-brick", () => {
    const topHalf = element("object", { gid: 10, x: 80, y: 80, rotation: 90 });
    expect(read({ walls: element("objectgroup", {}, topHalf) }).walls[1]).toBe(".a...");
  });

  test("quarters in one cell add up, and steel beats them", () => {
    expect(wallOf(10, 8, 21)).toBe("7");
    expect(wallOf(TILE.steel, TILE.brick)).toBe("@");
  });

  test("water and ice are ground, and trees overlap walls and spawns", () => {
    const level = read({
      ground: painted("ground", [TILE.water, 2, 0], [24, 3, 0], [1, 4, 0]),
      walls: painted("walls", [TILE.brick, 1, 0]),
      trees: painted("trees", [TILE.trees, 0, 0], [TILE.trees, 1, 0]),
    });
    expect([level.ground[0], level.walls[0], level.trees[0]]).toEqual(["..~=.", ".f...", "%%..."]);
  });
});

test.each<[string, Record<string, string>]>([
  ["layers in another order", { ground: CLEAN.eagle, eagle: CLEAN.ground }],
  ["layer names in capitals, with spaces", { ground: painted(" Ground ") }],
  ["a layer in a group", { enemies: element("group", {}, CLEAN.enemies) }],
  ["an eagle painted as a tile", { eagle: painted("walls", [TILE.eagle, 2, 4]) }],
  ["an eagle placed twice", { again: CLEAN.eagle }],
  [
    "an eagle drawn as a rectangle",
    {
      eagle:
        '<objectgroup name="eagle"><object x="163" y="317" width="80" height="80"/></objectgroup>',
    },
  ],
  ...["name", "class", "type"].map((attribute): [string, Record<string, string>] => [
    `an eagle by ${attribute} in another layer`,
    { eagle: element("objectgroup", {}, `<object ${attribute}="Eagle" x="200" y="360"/>`) },
  ]),
  [
    "spawns in the wrong layer",
    {
      players: painted("spawn_players", [TILE.player, 4, 4], [TILE.enemy, 0, 0]),
      enemies: painted("spawn_bots", [TILE.player, 0, 4]),
    },
  ],
  [
    "a tileset that starts at 101",
    {
      tileset: element("tileset", { firstgid: 101 }),
      players: painted("spawn_players", [116, 0, 4], [116, 4, 4]),
      enemies: painted("spawn_bots", [117, 0, 0]),
      eagle: placed("eagle", [114, 2, 4]),
    },
  ],
  [
    "walls and water on the spawns and the eagle",
    { walls: placed("walls", [TILE.steel, 0, 0], [TILE.water, 0, 4], [TILE.brick, 2, 4]) },
  ],
  ["an enemy spawn under a player's", { more: painted("trees", [TILE.enemy, 0, 4]) }],
  ["unknown tiles in a layer of the maker's own", { sketch: painted("sketch", [99, 1, 1]) }],
])("a map reads the same with %s", (_, parts) => {
  expect(read(parts)).toEqual(read());
});

describe("properties", () => {
  test("give the name, the biome and the mix; kinds left out do not come", () => {
    const settings = properties(
      { name: "Name", value: " Thin  Ice " },
      { name: "biome", value: "Snow" },
      { name: "fast", type: "int", value: 7 },
      { name: "power", value: "2" },
    );
    expect(read({ settings })).toMatchObject({
      name: "Thin Ice",
      biome: "snow",
      mix: { basic: 0, fast: 7, power: 2, armoured: 0 },
    });
  });

  test("a long name is cut between characters", () => {
    const settings = properties({ name: "name", value: `a${"🐢".repeat(40)}` });
    expect(read({ settings }).name).toBe(`a${"🐢".repeat(29)}`);
  });
});

describe("refusals", () => {
  test.each<[string, Record<string, string>]>([
    [
      "spawn_players has 3 spawns; it needs exactly 2",
      { more: painted("trees", [TILE.player, 1, 1]) },
    ],
    ["spawn_bots has no spawns; it needs at least 1", { enemies: painted("spawn_bots") }],
    ["the map has no eagles; it needs exactly 1", { eagle: placed("eagle") }],
    ["the map has 2 eagles; it needs exactly 1", { more: painted("walls", [TILE.eagle, 1, 1]) }],
    ["a spawn is on the eagle at column 0, row 0", { eagle: placed("eagle", [TILE.eagle, 0, 0]) }],
    [
      'layer "walls" uses tile 25 at column 1, row 2 (and 1 more like it)',
      { walls: placed("walls", [25, 1, 2], [25, 2, 2]) },
    ],
    ["outside the map, at column 5, row 0", { walls: placed("walls", [TILE.brick, 5, 0]) }],
    [
      "place walls with Insert Tile",
      { walls: '<objectgroup name="walls"><object/></objectgroup>' },
    ],
    ['there is no biome "moon"', { settings: properties({ name: "biome", value: "moon" }) }],
    ['the property fast is "-1"', { settings: properties({ name: "fast", value: -1 }) }],
    ["the enemy mix adds up to 0", { settings: properties({ name: "fast", value: 0 }) }],
    ['the property fast is "201"', { settings: properties({ name: "fast", value: 201 }) }],
    [
      "the enemy mix adds up to 201",
      { settings: properties({ name: "fast", value: 200 }, { name: "basic", value: 1 }) },
    ],
  ])("%s", (message, parts) => {
    expect(messages(build(parts))).toEqual([expect.stringContaining(message)]);
  });

  test.each([4, 129])("a map %i cells wide is refused at once", (width) => {
    expect(messages(build({}, { width }))).toEqual([
      `the map is ${width}×5; it needs to be from 5×5 to 128×128`,
    ]);
  });

  test("a map may not be carpeted with enemy spawns", () => {
    const carpet = csvLayer("spawn_bots", new Array(17 * 17).fill(TILE.enemy));
    expect(messages(tmx({ width: 17, height: 17 }, carpet))).toContain(
      "spawn_bots has 289 spawns; it may have 256",
    );
  });

  test("a map for another game is refused by naming every layer it lacks", () => {
    expect(messages(tmx({ width: SIDE, height: SIDE }, painted("sky", [99, 0, 0])))).toEqual(
      ["ground", "spawn_players", "spawn_bots", "eagle"].map(
        (layer) => `the map needs a layer named ${layer}`,
      ),
    );
  });

  test("faults of different kinds come together", () => {
    const settings = properties({ name: "biome", value: "moon" });
    const text = build({ ground: "", walls: placed("walls", [99, 0, 0]), settings });
    expect(messages(text)).toHaveLength(3);
  });
});
