import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { resize } from "../../../../../src/games/tanks/model/editing/resize.ts";
import { draftSchema } from "../../../../../src/games/tanks/model/level-schema.ts";
import { checkDraft } from "../../../../../src/games/tanks/model/map/check-draft.ts";
import { defaultMix } from "../../../../../src/games/tanks/model/map/draft.ts";

const field = openField("Field");
const side = fc.integer({ min: 0, max: 140 });
const share = fc.constantFrom(0, 0.5, 1);
const resizing = fc.tuple(fc.record({ width: side, height: side }), fc.tuple(share, share));

test("the anchor stays in place", () => {
  const grown = resize(field, { width: 17, height: 15 }, [0.5, 1]);
  expect(grown.eagles).toEqual([[8, 14]]);
  expect(grown.walls.slice(-2)).toEqual([".......8c4.......", ".......a.5......."]);
});

test("the usual enemies grow with the map, and chosen ones do not", () => {
  const large = { width: 128, height: 128 };
  const mix = { ...field.mix, fast: 0 };
  expect(resize(field, large, [0, 0]).mix).toEqual(defaultMix(128, 128));
  expect(defaultMix(128, 128)).not.toEqual(field.mix);
  expect(resize({ ...field, mix }, large, [0, 0]).mix).toEqual(mix);
});

test("a playable map stays playable at any size, with all its spawns", () => {
  fc.assert(
    fc.property(resizing, ([size, anchor]) => {
      const resized = resize(field, size, anchor);
      expect(v.is(draftSchema, resized)).toBe(true);
      expect(checkDraft(resized)).toMatchObject({
        ok: true,
        value: { enemySpawns: { length: 3 } },
      });
    }),
    { seed: 8, examples: [[[{ width: 5, height: 5 }, [0, 0]]]] },
  );
});

test("growing and shrinking back gives the same map", () => {
  fc.assert(
    fc.property(resizing, ([{ width, height }, anchor]) => {
      const grown = resize(field, { width: width + 13, height: height + 13 }, anchor);
      expect(resize(grown, field, anchor)).toEqual(field);
    }),
    { seed: 8 },
  );
});
