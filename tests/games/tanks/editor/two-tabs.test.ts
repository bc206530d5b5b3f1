import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openField } from "../../../../src/games/tanks/model/editing/open-field.ts";
import { newDevice } from "../../../main/storage/device.ts";

/** Fresh modules on the same storage, with the map open in the editor. */
async function openTab() {
  vi.resetModules();
  const files = await import("../../../../src/main/storage/user-files.ts");
  const maps = await import("../../../../src/games/tanks/editor/my-maps.ts");
  const { openEditor } = await import("../../../../src/games/tanks/editor/editor.ts");
  if ((await files.refreshUserFiles()).length === 0) {
    await maps.saveMap({ id: "yard", draft: openField("Yard") });
  }
  const editor = await openEditor("yard");
  editor.choose({ brush: "steel" });
  return {
    ...files,
    editor,
    paint(column: number) {
      editor.begin([2 * column, 10]);
      editor.finish();
      vi.setSystemTime(Date.now() + 10);
    },
    /** The id and the painted row of each stored map. */
    async stored() {
      const all = maps.mapsIn(await files.refreshUserFiles());
      return all.map(({ id, draft }) => [id, draft.walls[5]]);
    },
  };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  newDevice();
});
afterEach(() => vi.useRealTimers());

test("simultaneous edits are merged, and Undo takes back only this tab's", async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.paint(1);
  other.paint(3);
  await one.editor.catchUp();
  await other.editor.catchUp();
  await one.editor.catchUp();
  expect(await one.stored()).toEqual([["yard", ".@.@........."]]);
  one.editor.undo();
  expect(await other.stored()).toEqual([["yard", "...@........."]]);
});

test("a conflicting edit stays as a copy if its editor closes before merging", async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.paint(1);
  other.paint(3);
  expect(await one.stored()).toEqual([
    ["yard", "...@........."],
    [expect.not.stringMatching(/^yard$/), ".@..........."],
  ]);
});

test("an edit to a deleted map is kept as a copy, and the map stays deleted", async () => {
  const [one, other] = [await openTab(), await openTab()];
  await other.deleteUserFile("yard");
  one.paint(1);
  await one.editor.catchUp();
  expect(one.editor.sync.isDeleted.value).toBe(true);
  expect(await other.stored()).toEqual([[expect.not.stringMatching(/^yard$/), ".@..........."]]);
});

test("renaming a map in the editor renames its file", async () => {
  const { editor, refreshUserFiles } = await openTab();
  editor.change({ ...editor.draft.value, name: "Fort" });
  expect(await refreshUserFiles()).toMatchObject([{ id: "yard", name: "Fort" }]);
});
