import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeIndex, encodeIndex } from "../../../src/main/render/atlas-index.ts";

const pixels = fc.nat(4096);
const frames = fc.array(fc.tuple(pixels, pixels, pixels, pixels), { minLength: 1 });

test("any index comes back from its download as it was", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[a-z\d-]+$/), frames), (index) => {
      expect(decodeIndex(JSON.parse(JSON.stringify(encodeIndex(index))))).toEqual(index);
    }),
    { seed: 1 },
  );
});
