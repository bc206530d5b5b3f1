import { afterEach, describe, expect, test, vi } from "vitest";
import { charactersIn, charactersUsed } from "../../tools/fonts/characters.ts";
import { type Outline, readOutlines } from "../../tools/fonts/contours.ts";
import fonts from "../../tools/steps/fonts.ts";

vi.setSystemTime("2030-01-01");
const files = await fonts.build();
vi.useRealTimers();

afterEach(() => vi.useRealTimers());

test("the fonts are the same whenever they are built, so an update does not fetch them again", async () => {
  vi.setSystemTime("2031-06-01");
  expect(await fonts.build()).toEqual(files);
}, 30_000);

/** What the style sheet and its files give a browser for each character, in thousandths of an em. */
async function shipped(characters: string): Promise<Map<string, Outline>> {
  const outlines = new Map<string, Outline>();
  const rules = String(files["faces.css"]).matchAll(/url\("\.\/(.+)"\);\s*unicode-range: (.+);/g);
  for (const [, file = "", range = ""] of rules) {
    const covered = new Set(charactersIn(range));
    const wanted = [...characters].filter((one) => covered.has(one)).join("");
    if (!wanted) continue;
    for (const entry of await readOutlines(files[file] as Buffer, wanted, 1000))
      outlines.set(...entry);
  }
  return outlines;
}

const used = charactersUsed().replace(/[\p{Cc}\p{Cf}\p{Zs}]/gu, "");
const outlines = await shipped(`${used}ЃЌЅЏЉЊЀЍѐѝ№ẾẨỖẴ`);

test("every character of every catalogue is in the heading font", () => {
  expect([...used].filter((one) => !outlines.get(one)?.contours.length).join("")).toBe("");
});

describe("accents", () => {
  const heightsOf = (contour: { y: number }[]) => contour.map(({ y }) => y);

  test.each([..."ѓќѐѝЃЌёйñáếẨỖẴ"])("%s has a clear gap under its accent", async (character) => {
    const [base = ""] = character.normalize("NFD");
    const found = await shipped(character + base);
    const top = Math.max(...heightsOf(found.get(base)?.contours.flat() ?? []));
    const above = heightsOf(found.get(character)?.contours.flat() ?? []).filter((y) => y > top + 1);
    expect(above).not.toEqual([]);
    expect(Math.min(...above) - top).toBeGreaterThan(40);
  });

  test("nothing is taller than a line of Vietnamese, which is 1.22 em", () => {
    const heights = [...outlines.values()].flatMap(({ contours }) => heightsOf(contours.flat()));
    const sorted = heights.toSorted((one, other) => one - other);
    expect((sorted.at(-1) ?? 0) - (sorted[0] ?? 0)).toBeLessThanOrEqual(1220);
  });
});
