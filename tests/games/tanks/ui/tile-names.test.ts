import { expect, test } from "vitest";
import { mapMakerText } from "../../../../src/games/tanks/text/index.ts";

test.each([
  ["meadow", "Brick", "Water", "Trees", "Ice"],
  ["harbour", "Crates", "Water", "Nets", "Ice"],
  ["foundry", "Brick", "Lava", "Steam", "Oil"],
])("the editor names the %s's tiles for what they look like", (biome, ...names) => {
  const nameOf = (brush) => mapMakerText.editor.brush(brush, biome).name;
  expect(["brick", "water", "trees", "ice"].map(nameOf)).toEqual(names);
});

test("in the foundry it is lava that cuts a spawn off", () => {
  expect(mapMakerText.diagnostic({ about: { code: "enemy-cut-off" } }, "foundry")).toMatch(
    "or lava",
  );
});
