import { expect, test } from "vitest";
import { compiledName } from "../../src/games/levels.ts";
import { hashData } from "../../src/shared/hash.ts";
import { builtInMaps, readBuiltInMap } from "../../tools/built-in-maps.ts";
import step from "../../tools/steps/levels.ts";

const compiled = await step.build();

test.each(builtInMaps())("$file compiles to the level that its reader gives", ({ game, file }) => {
  const [level, read] = [JSON.parse(compiled[compiledName(file)]), readBuiltInMap(game, file)];
  expect(level).toEqual(read);
  // Saved rounds are matched by the hash of their setup.
  expect(hashData(level)).toBe(hashData(read));
});

test("a map that its game refuses is named", () => {
  expect(() => readBuiltInMap("tanks", "/assets/games/woods/maps/01.tmx")).toThrow(
    "woods/maps/01.tmx is refused",
  );
});
