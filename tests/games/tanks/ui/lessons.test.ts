import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ICE, WATER } from "../../../../src/games/tanks/model/level.ts";
import { readTankMap } from "../../../../src/games/tanks/model/map/read-map.ts";
import { lessonOf } from "../../../../src/games/tanks/ui/lessons.ts";

const MAPS = Array.from({ length: 20 }, (_, index) => {
  const file = `../../../../assets/games/tanks/maps/${String(index + 1).padStart(2, "0")}.tmx`;
  return readTankMap(readFileSync(new URL(file, import.meta.url), "utf8")).value;
});

const has = (map, symbol) => map.ground.join("").includes(symbol);

test.each([
  ["Gunner", (map) => map.mix.power > 0],
  ["Bulwark", (map) => map.mix.armoured > 0],
  ["crates", (map) => map.biome === "harbour"],
  ["ice", (map) => has(map, ICE)],
  ["oil", (map) => map.biome === "foundry" && has(map, ICE)],
  ["lava", (map) => map.biome === "foundry" && has(map, WATER) && !has(map, ICE)],
])("the level that brings in %s says so", (word, isThere) => {
  expect(lessonOf({ level: MAPS.findIndex(isThere) + 1 })[1]).toContain(word);
});

test("a player's own map teaches nothing, and easy does not warn of what cannot happen", () => {
  expect(lessonOf({ level: 3, mode: "custom" })).toBeUndefined();
  expect(lessonOf({ level: 4, difficulty: "normal" })).toBeDefined();
  expect(lessonOf({ level: 4, difficulty: "easy" })).toBeUndefined();
});
