/** Drafts: checked as they are drawn, and written out for Tiled. */

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { BIOMES } from "../../../../src/games/tanks/model/level.ts";
import { draftSchema } from "../../../../src/games/tanks/model/level-schema.ts";
import { checkDraft } from "../../../../src/games/tanks/model/map/check-draft.ts";
import {
  blankDraft,
  draftOf,
  inReadingOrder,
} from "../../../../src/games/tanks/model/map/draft.ts";
import { cellsOfProblem } from "../../../../src/games/tanks/model/map/problems.ts";
import { readMapText } from "../../../../src/games/tanks/model/map/read-map.ts";
import { normaliseName } from "../../../../src/games/tanks/model/map/settings.ts";
import { starterDraft } from "../../../../src/games/tanks/model/map/starter.ts";
import { writeTmx } from "../../../../src/games/tanks/model/map/write-tmx.ts";
import { validate } from "../../../../src/shared/formats/schemas.ts";
import { accepted, problemsOf } from "../../../shared/tiled/build-tmx.ts";
import { scatteredMap } from "./scattered-map.ts";

const STARTER = starterDraft("Starter");

const side = fc.integer({ min: 5, max: 20 });
const anyDraft = fc.tuple(side, side).chain(([width, height]) => {
  const layer = (symbols: string) => {
    const unit = fc.constantFrom(...symbols);
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  };
  const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
  const cells = fc.array(cell, { maxLength: 3 }).map(inReadingOrder);
  const count = fc.nat(200);
  return fc.record({
    name: fc.oneof(fc.string({ unit: "binary" }), fc.string()).map(normaliseName),
    biome: fc.constantFrom(...BIOMES),
    width: fc.constant(width),
    height: fc.constant(height),
    ground: layer(".~="),
    walls: layer(".@123456789abcdef"),
    trees: layer(".%"),
    eagles: cells,
    playerSpawns: cells,
    enemySpawns: cells,
    mix: fc.record({ basic: count, fast: count, power: count, armoured: count }),
  });
});

test("export then import gives the same map, finished or not", () => {
  const isSame = (draft) => void expect(readMapText(writeTmx(draft)).draft).toEqual(draft);
  const examples = [[scatteredMap(128, 128)], [{ ...STARTER, name: '<!ENTITY "&amp;">' }]];
  fc.assert(fc.property(anyDraft, isSame), { seed: 1, numRuns: 100, examples });
});

test("the starter map is a level, and that level's draft is the starter", () => {
  expect(draftOf(accepted(checkDraft(STARTER)))).toEqual(STARTER);
});

test("player 1 has the first spawn in reading order", () => {
  const draft = { ...STARTER, playerSpawns: STARTER.playerSpawns.toReversed() };
  expect(accepted(checkDraft(draft)).playerSpawns).toEqual(STARTER.playerSpawns);
});

test("every problem comes at once, with the cells that have it", () => {
  const cell = [3, 3];
  const draft = { ...blankDraft(5, 5), eagles: [cell], playerSpawns: [cell] };
  const problems = problemsOf(checkDraft(draft));
  expect(problems.map((problem) => [problem.code, cellsOfProblem(problem)])).toEqual([
    ["player-spawn-count", [cell]],
    ["enemy-spawn-missing", []],
    ["spawn-on-eagle", [cell]],
  ]);
});

test("a stored draft may be unfinished, but not misshapen", () => {
  expect(validate(draftSchema, blankDraft(5, 128)).ok).toBe(true);
  expect(validate(draftSchema, { ...STARTER, width: 12 }).ok).toBe(false);
  expect(validate(draftSchema, { ...STARTER, eagles: [[13, 0]] }).ok).toBe(false);
});

test("the tileset for download names its picture, at the picture's true size", () => {
  const { width, height } = decode(readFileSync("generated/tiled/tanks.png"));
  expect(readFileSync("generated/tiled/tileset.xml", "utf8")).toContain(
    `<image source="tanks.png" width="${width}" height="${height}"/>`,
  );
});
