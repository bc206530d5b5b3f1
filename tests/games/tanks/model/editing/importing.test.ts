import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openField } from "../../../../../src/games/tanks/model/editing/open-field.ts";
import { planImport } from "../../../../../src/games/tanks/model/editing/plan-import.ts";
import { readFiles } from "../../../../../src/games/tanks/model/editing/read-files.ts";
import { writeTmx } from "../../../../../src/games/tanks/model/map/write-tmx.ts";
import { at, draw } from "./drawing.ts";

const field = openField("Field");
const changed = draw(field, {}, at(3, 3));
const tmx = strToU8(writeTmx(field));

describe("a file that comes again", () => {
  const { map: first } = planImport([], "a.tmx", field, "one");

  test("adds nothing if it is the same", () => {
    expect(planImport([first], "a.tmx", field, "two")).toEqual({
      outcome: "unchanged",
      map: first,
    });
  });

  test("is kept beside the earlier one, under a name of its own, if it differs", () => {
    expect(planImport([first], "a.tmx", changed, "two")).toMatchObject({
      outcome: "added",
      map: { id: "two", draft: { ...changed, name: "Field (2)" } },
      earlier: first,
    });
  });

  test.each(["a.tmx", "a (1).tmx", ""])(
    "as %j is known by a map that was numbered here",
    (file) => {
      const { map } = planImport([first], "a.tmx", changed, "two");
      expect(planImport([map, first], file, changed, "three")).toEqual({
        outcome: "unchanged",
        map,
      });
    },
  );

  test("is the same if only the name that it takes from its file differs", () => {
    const again = { ...field, name: "a (1)" };
    expect(planImport([first], "a (1).tmx", again, "two").outcome).toBe("unchanged");
  });

  test("is added again if its map was edited here", () => {
    const edited = { ...first, draft: changed };
    expect(planImport([edited], "a.tmx", field, "two").map.draft.name).toBe("Field (2)");
  });

  test("may replace nothing if neither its file's name nor its own is known", () => {
    expect(planImport([first], "b.tmx", { ...changed, name: "B" }, "two").earlier).toBeUndefined();
  });

  test("keeps its number however long its name is", () => {
    const name = "n".repeat(60);
    const kept = [name, `${name.slice(4)} (2)`].map((name) => ({
      id: name,
      draft: { ...field, name },
    }));
    const { map } = planImport(kept, "a.tmx", { ...changed, name }, "two");
    expect(map.draft.name).toBe(`${name.slice(4)} (3)`);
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
