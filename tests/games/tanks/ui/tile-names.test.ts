import { expect, test } from "vitest";
import { brushText, describeDiagnostic } from "../../../../src/games/tanks/text/map-editing.ts";

test.each([
  ["meadow", "Brick", "Water", "Trees", "Ice"],
  ["harbour", "Crates", "Water", "Nets", "Ice"],
  ["foundry", "Brick", "Lava", "Steam", "Oil"],
])("the editor names the %s's tiles for what they look like", (biome, ...names) => {
  const nameOf = (brush) => brushText(brush, biome).name;
  expect(["brick", "water", "trees", "ice"].map(nameOf)).toEqual(names);
});

test("in the foundry it is lava that cuts a spawn off", () => {
  expect(describeDiagnostic({ about: { code: "enemy-cut-off" } }, "foundry")).toMatch("or lava");
});
