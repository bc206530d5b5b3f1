/** Every way in which Tiled saves a layer's cells, and every way in which they can be broken. */

import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVERY_FORMAT } from "../../../src/shared/tiled/every-format.ts";
import { readTiledMap } from "../../../src/shared/tiled/read-tiled-map.ts";
import { accepted, element, problemsOf, tmx } from "./build-tmx.ts";

function toBytes(globalIds: number[]): Buffer {
  const bytes = Buffer.alloc(globalIds.length * 4);
  for (const [index, globalId] of globalIds.entries()) bytes.writeUInt32LE(globalId, index * 4);
  return bytes;
}

function base64(bytes: Buffer, compression?: string): string {
  return element("data", { encoding: "base64", compression }, `\n ${bytes.toString("base64")}\n `);
}

const ENCODINGS: Record<string, (globalIds: number[]) => string> = {
  CSV: (ids) => element("data", { encoding: "csv" }, ids.join(",\n")),
  XML: (ids) => element("data", {}, ...ids.map((id) => element("tile", { gid: id || undefined }))),
  base64: (ids) => base64(toBytes(ids)),
  zlib: (ids) => base64(deflateSync(toBytes(ids)), "zlib"),
  gzip: (ids) => base64(gzipSync(toBytes(ids)), "gzip"),
};

function read(data: string, width = 2, height = 2) {
  const layer = element("layer", { name: "floor" }, data);
  return readTiledMap(tmx({ width, height }, layer), { formats: EVERY_FORMAT });
}

describe.each(Object.entries(ENCODINGS))("%s", (_, encode) => {
  test("gives back any cells, flags included", () => {
    const globalId = fc.oneof(fc.nat(3), fc.nat(0xffff_ffff));
    const cells = fc.array(globalId, { minLength: 1, maxLength: 1000, size: "max" });
    fc.assert(
      fc.property(cells, (globalIds) => {
        const [layer] = accepted(read(encode(globalIds), globalIds.length, 1)).layers;
        expect(layer).toMatchObject({ chunks: [{ globalIds: Uint32Array.from(globalIds) }] });
      }),
      { numRuns: 25 },
    );
  });

  test("too few cells are refused", () => {
    expect(problemsOf(read(encode([1, 2, 3])))).toEqual([
      { code: "tile-count", layer: "floor", found: 3, expected: 4 },
    ]);
  });

  test("one cell too many is refused", () => {
    expect(problemsOf(read(encode([1, 2, 3, 4, 5])))).toMatchObject([{ expected: 4 }]);
  });
});

test.each([
  ["zlib", deflateSync],
  ["gzip", gzipSync],
])("%s data that inflates past its declared size is refused", (compression, compress) => {
  const bomb = base64(compress(Buffer.alloc(30_000_000)), compression);
  expect(problemsOf(read(bomb, 100, 100))).toEqual([
    { code: "tile-data-overflows", layer: "floor", expected: 10_000 },
  ]);
});

test.each([
  ["a word in CSV", element("data", { encoding: "csv" }, "1,2,x,4")],
  ["a negative number", element("data", { encoding: "csv" }, "1,2,-3,4")],
  ["a number over 32 bits", element("data", { encoding: "csv" }, "1,2,4294967296,4")],
  ["a stray character in base64", element("data", { encoding: "base64" }, "AAAA*AAA")],
  ["part of a cell", base64(Buffer.alloc(15))],
  ["zlib that is not zlib", base64(toBytes([1, 2, 3, 4]), "zlib")],
  ["zlib cut short", base64(deflateSync(toBytes([1, 2, 3, 4])).subarray(0, 10), "zlib")],
])("%s is damage", (_, data) => {
  expect(problemsOf(read(data))).toEqual([{ code: "tile-data-damaged", layer: "floor" }]);
});

test("an unknown encoding or compression is named", () => {
  expect(problemsOf(read(element("data", { encoding: "hex" })))).toEqual([
    { code: "encoding-unsupported", layer: "floor", encoding: "hex" },
  ]);
  expect(problemsOf(read(base64(Buffer.alloc(4), "lzma")))).toEqual([
    { code: "compression-unsupported", layer: "floor", compression: "lzma" },
  ]);
});

describe("in an infinite map", () => {
  const problemsWith = (chunks: number, cells: string) => {
    const chunk = element("chunk", { x: 0, y: 0, width: 1, height: 1 }, cells);
    return problemsOf(read(element("data", { encoding: "csv" }, chunk.repeat(chunks))));
  };

  test("tiny chunks count as whole ones", () => {
    expect(problemsWith(8193, "1")).toMatchObject([{ code: "too-many-cells" }]);
  });

  test("decoding stops once the list of problems is full", () => {
    expect(problemsWith(8193, "x")).toEqual([{ code: "tile-data-damaged", layer: "floor" }]);
  });
});
