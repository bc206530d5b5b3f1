import { expect, test } from "vitest";
import { pathOf } from "../../../src/ui/parts/icon.tsx";
import { getPixel } from "../../../tools/art/bitmap.ts";
import { readGrids } from "../../../tools/art/grids.ts";
import { range } from "../../worker/rounds.ts";

test("each run of a row's bits is one rectangle", () => {
  expect(pathOf({ rows: "c01000fff" })).toBe("M0 0h2v1H0M11 0h1v1H11M0 2h12v1H0");
});

test("an icon shows the pixels of its drawing, and no others", () => {
  const drawings = readGrids(new URL("../../../assets/art/icons/system.txt", import.meta.url));
  for (const [name, [icon]] of Object.entries(drawings)) {
    const shown = [...pathOf(name).matchAll(/M(\d+) (\d+)h(\d+)/g)].flatMap(([, x, y, length]) =>
      range(Number(length), 12 * y + Number(x)),
    );
    expect(shown).toEqual(range(144).filter((at) => getPixel(icon, at % 12, Math.floor(at / 12))));
  }
});
