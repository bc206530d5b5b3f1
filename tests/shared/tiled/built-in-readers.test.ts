/** The readers of built-in levels leave nothing out in silence. */

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readMuncherMap } from "../../../src/games/muncher/model/read-map.ts";
import { readTowerMap } from "../../../src/games/towers/model/map/read-map.ts";
import { readWoodsMap } from "../../../src/games/woods/model/map/read-map.ts";
import { accepted, csvLayer, problemsOf } from "./build-tmx.ts";

const FLOWERS = '<tileset firstgid="100" name="flowers" tilecount="64"/>';
const levelOf = (game: string) => readFileSync(`assets/games/${game}/maps/01.tmx`, "utf8");
const adding = (text: string, more: string) => text.replace("</map>", `${more}</map>`);

describe.each([
  ["muncher", "ground", readMuncherMap],
  ["towers", "ground", readTowerMap],
  ["woods", "tiles", readWoodsMap],
])("%s", (game, ground, read) => {
  const text = levelOf(game);
  const layer = (name: string, tile: number) => csvLayer(name, [tile], { width: 1, height: 1 });

  test("takes another tileset for decoration in a layer of its own", () => {
    expect(read(adding(text, FLOWERS + layer("flowers", 101)))).toEqual(read(text));
  });

  test.each([
    ["tile-foreign", adding(text, FLOWERS + layer(ground, 101))],
    ["tile-misplaced", adding(text, layer("more", 1))],
    ["property-unknown", text.replace('name="name"', 'name="nmae"')],
  ])("refuses with %s", (code, changed) => {
    expect(problemsOf(read(changed))).toMatchObject([{ code }]);
  });
});

test("a tile object is refused where no objects are read", () => {
  const objects = '<objectgroup><object gid="2" x="0" y="16"/></objectgroup>';
  for (const [game, read] of Object.entries({ towers: readTowerMap, muncher: readMuncherMap })) {
    expect(problemsOf(read(adding(levelOf(game), objects)))).toMatchObject([
      { code: "tile-misplaced" },
    ]);
  }
});

describe("a thing in the woods", () => {
  const read = (attributes: string, inside = "") => {
    const object = `<object type="beetle" x="32" width="64" height="16" ${attributes}>${inside}</object>`;
    return readWoodsMap(adding(levelOf("woods"), `<objectgroup>${object}</objectgroup>`));
  };

  test("that is a tile object is anchored at the bottom", () => {
    expect(accepted(read('gid="1" y="64"'))).toEqual(accepted(read('y="48"')));
  });

  test("may not be turned, or have a misspelt property", () => {
    const problems = problemsOf(
      read('rotation="90"', '<properties><property name="sped"/></properties>'),
    );
    expect(problems).toMatchObject([{ code: "thing-turned" }, { code: "property-unknown" }]);
  });
});
