import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { planArrival } from "../../../../../src/shared/games/tanks/editing/arrival.ts";
import { openField } from "../../../../../src/shared/games/tanks/editing/open-field.ts";
import { readFiles } from "../../../../../src/shared/games/tanks/editing/read-files.ts";
import { writeTmx } from "../../../../../src/shared/games/tanks/map/write-tmx.ts";
import { at, draw } from "./drawing.ts";

const field = openField("Field");
const changed = draw(field, {}, at(3, 3));
const tmx = strToU8(writeTmx(field));

describe("a file that comes again", () => {
  const { map: first } = planArrival([], "a.tmx", field, "one");

  test("adds nothing if it is the same", () => {
    expect(planArrival([first], "a.tmx", field, "two")).toEqual({
      outcome: "unchanged",
      map: first,
    });
  });

  test("updates its map, and hands back the version that it replaces", () => {
    expect(planArrival([first], "a.tmx", changed, "two")).toMatchObject({
      outcome: "updated",
      map: { id: "one", draft: changed },
      earlier: { id: "two", draft: field },
    });
  });

  test("never overwrites edits that were made here", () => {
    const edited = { ...first, draft: draw(field, {}, at(9, 9)) };
    const { outcome, map, earlier } = planArrival([edited], "a.tmx", changed, "two");
    expect([outcome, map.id]).toEqual(["beside", "two"]);
    expect(earlier).toEqual({ id: "one", draft: edited.draft });
  });

  test("is another map if it has another name", () => {
    expect(planArrival([first], "b.tmx", changed, "two").outcome).toBe("added");
  });
});

describe("an archive", () => {
  const refused = [{ file: "a.zip", problems: [{ code: "archive-unreadable" }], warnings: [] }];

  test("gives its maps, and nothing for the clutter beside them", () => {
    const content = zipSync({ "maps/a.tmx": tmx, "__MACOSX/maps/._a.tmx": tmx, "notes.txt": tmx });
    expect(readFiles([{ name: "a.zip", content }])).toEqual([
      { file: "a.tmx", draft: field, problems: [], warnings: [] },
    ]);
  });

  test("that is damaged, has no map or unpacks to too much is refused", () => {
    const many = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.tmx`, tmx]));
    const huge = zipSync({ "a.tmx": new Uint8Array(33 << 20) }, { level: 1 });
    for (const content of [tmx, zipSync({ "notes.txt": tmx }), zipSync(many), huge]) {
      expect(readFiles([{ name: "a.zip", content }])).toEqual(refused);
    }
  });
});

test("maps arrive in the order in which a person would count their files", () => {
  const files = ["map10.tmx", "Zoo.tmx", "Map2.tmx", "arena.tmx"].map((name) => ({
    name,
    content: tmx,
  }));
  expect(readFiles(files).map(({ file }) => file)).toEqual([
    "arena.tmx",
    "Map2.tmx",
    "map10.tmx",
    "Zoo.tmx",
  ]);
});
