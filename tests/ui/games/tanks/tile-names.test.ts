import { expect, test } from "vitest";
import { mapMakerText } from "../../../../src/shared/text/catalogue.ts";

test.each([
  ["meadow", "Brick", "Water", "Trees"],
  ["harbour", "Crates", "Water", "Nets"],
  ["foundry", "Brick", "Lava", "Steam"],
])("the editor names the %s's tiles for what they look like", (biome, ...names) => {
  const nameOf = (brush) => mapMakerText.editor.brush(brush, biome).name;
  expect(["brick", "water", "trees"].map(nameOf)).toEqual(names);
});

test("in the foundry it is lava that cuts a spawn off", () => {
  expect(mapMakerText.remark({ about: { code: "enemy-cut-off" } }, "foundry")).toMatch("or lava");
});
