/** Zstandard, from a real compressor and from frames that claim too much. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { unpackZstd } from "../../../src/shared/tiled/zstd.ts";
import { zstdBlock, zstdFrame } from "./build-tmx.ts";

const CELLS = Uint32Array.from({ length: 400 }, (_, cell) => Math.floor((cell * cell) / 7) % 24);
/** CELLS through `zstd -19` from a pipe, so with no declared size and a window of 8 MB. */
const PACKED = Buffer.from(
  "KLUv/QRodQMABlIWlWIjEQIiEhAhEwASEgASABIAo9uP34efA3/jd/V0dPPg9nIy5IeTq9vv5uvp5Vf8/O/C7evEt6" +
    "MTX7cLv+J/fi9PXze/29UD/ycvtwc3R09Xvxt/4OfD70cFAGQ7U+vHunHJStfliwkDsAFGMatS",
  "base64",
);

test("a compressor's output is unpacked", () => {
  expect(unpackZstd(PACKED, CELLS.byteLength)).toEqual(new Uint8Array(CELLS.buffer));
});

test("one byte past the ceiling overflows", () => {
  expect(unpackZstd(PACKED, CELLS.byteLength - 1)).toBe("overflows");
});

test("a window of a gigabyte is not believed", () => {
  const frame = zstdFrame(zstdBlock("run", 4, [7], true));
  frame[5] = 20 << 3;
  expect(unpackZstd(frame, 4)).toEqual(Uint8Array.of(7, 7, 7, 7));
});

test.each([
  ["a long run", zstdFrame(zstdBlock("run", 100_000, [0], true))],
  ["endless empty blocks", zstdFrame(new Array(30_000).fill(0))],
  ["more matches than could fit", zstdFrame(zstdBlock("compressed", 4, [0, 255, 255, 255], true))],
  ["a declared size that is too large", Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 64])],
])("%s overflows", (_, frame) => {
  expect(unpackZstd(frame, 1600)).toBe("overflows");
});

test("a frame cut short is damaged", () => {
  expect(unpackZstd(PACKED.subarray(0, 60), CELLS.byteLength)).toBe("damaged");
});

test("no change of bytes throws, or gives more than the ceiling", () => {
  const changes = fc.array(fc.tuple(fc.nat(PACKED.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(changes, (list) => {
      const frame = Uint8Array.from(PACKED);
      for (const [at, byte] of list) frame[at] = byte;
      return unpackZstd(frame, CELLS.byteLength).length <= CELLS.byteLength;
    }),
    { seed: 1, numRuns: 500 },
  );
});
