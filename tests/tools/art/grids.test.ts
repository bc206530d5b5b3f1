import { describe, expect, test } from "vitest";
import { parseGrids } from "../../../tools/art/grids.ts";
import { colour } from "../../../tools/art/palette.ts";

describe("sprite grids", () => {
  test("each key is one pixel, and a dot is transparent", () => {
    const pixels = Uint32Array.of(colour("ink"), 0, colour("white"), colour("gold"));
    expect(parseGrids("@tile\nk.\nwy")).toEqual({ tile: [{ width: 2, height: 2, pixels }] });
  });

  test("frames stand side by side and may differ in width", () => {
    const { spark } = parseGrids("@spark\nk ww\nk ww");
    expect(spark?.map(({ width }) => width)).toEqual([1, 2]);
  });

  test("comments, blank lines and Windows line endings change nothing", () => {
    const noisy = "# About\r\n\r\n@one\r\nk\r\n\r\n# Next\r\n@two\r\nw\r\n";
    expect(parseGrids(noisy)).toEqual(parseGrids("@one\nk\n@two\nw"));
  });

  test("a ragged row is refused by sprite and number", () => {
    expect(() => parseGrids("@tank\nkk\nk")).toThrow("sprite tank: row 2 is 1 wide; row 1 is 2");
  });

  test("a key outside the palette is refused", () => {
    expect(() => parseGrids("@tank\nk?")).toThrow('sprite tank: "?" is not in the palette');
  });
});
