/** Zstandard, from a real compressor and from frames that claim too much. */

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { unpackZstd } from "../../../src/shared/tiled/zstd.ts";
import { zstdBlock, zstdFrame } from "./build-tmx.ts";

const CELLS = Uint32Array.from({ length: 400 }, (_, cell) => Math.floor((cell * cell) / 7) % 24);
/** CELLS through `zstd -19` from a pipe, so with no declared size and a window of 8 MB. */
const PACKED = Buffer.from(
  "KLUv/QRodQMABlIWlWIjEQIiEhAhEwASEgASABIAo9uP34efA3/jd/V0dPPg9nIy5IeTq9vv5uvp5Vf8/O/C7evEt6" +
    "MTX7cLv+J/fi9PXze/29UD/ycvtwc3R09Xvxt/4OfD70cFAGQ7U+vHunHJStfliwkDsAFGMatS",
  "base64",
);

const ONE_SYMBOL_EACH = 0b01010100;
const compressed = (...content: number[]) =>
  zstdFrame(zstdBlock("compressed", content.length, content, true));

test("a compressor's output is unpacked", () => {
  expect(unpackZstd(PACKED, CELLS.byteLength)).toEqual(new Uint8Array(CELLS.buffer));
});

test.each([
  [40, "KLUv/QRYbQEAyAAAAAABAAAAAgAAAAMAAAAEAAsDCwsAAAAIABDAGRgAHHbZgYaBRG4yYABh891CmQ=="],
  [
    70_000,
    "KLUv/QRoNAMAYgMFijEREAAAAP//PxuMSVlNJVVUUBUqoNHo7d8BsHKaQmPh+B+Xw4lPeIKT8YRn8QROfMYTnIsnPI" +
      "9nfMITnOBcPGHOeUkv8QnlxKk8l8cTnkNU3JoNmtSxw3J+/AfL0HwiHN7UVAAAAAEA/f/j/7kGAj0AAAABAL3FDoCH" +
      "OC0B",
  ],
])("%i cells are unpacked, in one block or several", (length, base64) => {
  const cells = Uint32Array.from({ length }, (_, cell) => (cell % 13 < cell % 7 ? 11 : cell % 5));
  const packed = Buffer.from(base64, "base64");
  expect(Buffer.from(unpackZstd(packed, 4 * length)).equals(Buffer.from(cells.buffer))).toBe(true);
  expect(unpackZstd(packed, 4 * length - 1)).toBe("damaged");
});

test("one byte past the ceiling is refused", () => {
  expect(unpackZstd(PACKED, CELLS.byteLength - 1)).toBe("damaged");
});

test("a window of a gigabyte is not believed", () => {
  const frame = zstdFrame(zstdBlock("run", 4, [7], true));
  frame[5] = 20 << 3;
  expect(unpackZstd(frame, 4)).toEqual(Uint8Array.of(7, 7, 7, 7));
});

test.each([
  ["a long run", zstdFrame(zstdBlock("run", 100_000, [0], true))],
  ["endless empty blocks", zstdFrame(new Array(30_000).fill(0))],
  ["a hundred thousand short matches", compressed(0, 255, 255, 255, ONE_SYMBOL_EACH, 0, 0, 0, 1)],
  ["a declared size that is too large", Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 64])],
  ["one frame after another", Buffer.concat(new Array(1000).fill(PACKED))],
])("%s is refused", (_, frame) => {
  expect(unpackZstd(frame, 1600)).toBe("damaged");
});

test("matches that add up to gigabytes are refused", () => {
  // Two gigabytes: 16,000 matches of the greatest length, in a count that the ceiling could hold.
  const lengths = new Array(2 * 16_000).fill(255);
  const frame = compressed(0, 128 + 62, 128, ONE_SYMBOL_EACH, 0, 0, 52, ...lengths, 1);
  expect(unpackZstd(frame, 128 * 128 * 4)).toBe("damaged");
});

test.each([
  ["Huffman weights that never end", compressed(0x42, 0x80, 1, 4, 0xf0, 3, 0xff, 0xff, 1, 0)],
  ["more literals copied than there are", compressed(0, 1, ONE_SYMBOL_EACH, 9, 0, 0, 1)],
  ["more matches than the stream holds", compressed(0, 100, 0, 255, 255, 255)],
  ["a length code that does not exist", compressed(0, 1, ONE_SYMBOL_EACH, 0, 0, 53, 1)],
])("a block with %s is damaged", (_, frame) => {
  expect(unpackZstd(frame, 1600)).toBe("damaged");
});

test("a layer of no cells does not let the frame choose its size", () => {
  const sized = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 200, ...zstdBlock("run", 200, [7], true)];
  expect(unpackZstd(Buffer.from(sized), 200)).toHaveLength(200);
  expect(unpackZstd(Buffer.from(sized), 0)).toBe("damaged");
});

test("without WebAssembly the module still loads, and offers no decoder", async () => {
  vi.resetModules();
  vi.doMock("zstandard-wasm/size", () => ({
    default: { loadWASM: () => Promise.reject(new ReferenceError("WebAssembly is not defined")) },
  }));
  expect((await import("../../../src/shared/tiled/zstd.ts")).unpackZstd).toBeUndefined();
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
