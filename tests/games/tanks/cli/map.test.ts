import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { blankDraft } from "../../../../src/games/tanks/model/map/draft.ts";
import { expectComplaint, runCommand, scratchFolder } from "../../../cli/command.ts";
import { save } from "../model/saved-forms.ts";

const folder = scratchFolder();
const map = (...words: string[]) => runCommand(["map", ...words], { cwd: folder.path });

const DRAFT = {
  ...blankDraft(6, 5),
  name: "Yard",
  ground: ["......", "~=.~=.", "......", "......", "......"],
  walls: [".....f", "...f..", "@f7...", "......", "......"],
  trees: ["%.....", "....%.", "%.....", "......", "......"],
  eagles: [[2, 4]],
  playerSpawns: [
    [0, 4],
    [4, 4],
  ],
  enemySpawns: [
    [0, 0],
    [5, 0],
  ],
};
const PICTURE = ["B....#", "~=.~%.", "@#+...", "......", "1.E.2."];

test("the JSON has the counts and the picture, in which the first match wins", () => {
  const { status, stdout } = map(folder.write("yard.tmx", save(DRAFT)), "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    width: 6,
    height: 5,
    eagle: [2, 4],
    playerSpawns: DRAFT.playerSpawns,
    botSpawns: DRAFT.enemySpawns,
    brickQuarters: 15,
    trees: 3,
    picture: PICTURE,
  });
});

test("without --json it prints a summary and the picture, from standard input too", () => {
  const input = save(DRAFT, { json: true, compression: "zstd" });
  const lines = runCommand(["map", "-"], { input }).stdout.split("\n");
  expect(lines.slice(0, 6)).toEqual(["Yard: 6×5, meadow, 20 enemy tanks", ...PICTURE]);
});

test("a template is found where the map says or beside it, and is named if missing", () => {
  const text = save(DRAFT, { template: "../parts/brick.tx" });
  const template = '<template><object gid="11"/></template>';
  expectComplaint(map(folder.write("none/maps/a.tmx", text)), /a\.tmx: .*brick\.tx" is missing/);
  for (const place of ["named/parts", "beside/maps"]) {
    folder.write(`${place}/brick.tx`, template);
    const { stdout } = map(folder.write(`${place}/../maps/a.tmx`, text), "--json");
    expect(JSON.parse(stdout).picture).toEqual(PICTURE);
  }
});

test("a refusal is one line for each problem, and nothing on stdout", () => {
  const draft = { ...DRAFT, eagles: [], playerSpawns: [...DRAFT.playerSpawns, [1, 3]] };
  const ended = map(folder.write("bad.tmx", save(draft)), "--json");
  expectComplaint(
    ended,
    /^bad\.tmx: spawn_players has 3 spawns; it needs exactly 2$/,
    /^bad\.tmx: the map has no eagles/,
  );
  expect(ended.stdout).toBe("");
});

test("every map in an archive is checked, with the templates packed beside it", () => {
  const files = {
    "yard/a.tmx": strToU8(save(DRAFT, { template: "brick.tx" })),
    "yard/brick.tx": strToU8('<template><object gid="11"/></template>'),
  };
  const piped = runCommand(["map", "-", "--json"], { input: zipSync(files) });
  expect([piped.status, JSON.parse(piped.stdout).picture]).toEqual([0, PICTURE]);

  const mixed = zipSync({ "b.tmx": strToU8(save({ ...DRAFT, eagles: [] })), ...files });
  const ended = map(folder.write("maps.zip", mixed), "--json");
  expectComplaint(ended, /^maps\.zip: b\.tmx: the map has no eagles/);
  expect(ended.stdout).toBe(piped.stdout);
  expectComplaint(map(folder.write("cut.zip", mixed.slice(0, 99))), /^cut\.zip: .*is damaged/);
});

test("a file that is absent or too large is named", () => {
  expectComplaint(map("absent.tmx"), /^absent\.tmx: it cannot be read/);
  expectComplaint(map(folder.write("vast.tmx", " ".repeat(5_000_000))), /^vast\.tmx: .*4 MB/);
});

test("a map that cuts off an enemy is read, with a warning on stderr and in the JSON", () => {
  const walls = [".@....", "@@....", "......", "......", "......"];
  const file = folder.write("shut.tmx", save({ ...DRAFT, walls }));
  const message = "steel or water cuts off an enemy spawn at column 0, row 0 from the eagle";
  expect(map(file)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`shut.tmx: warning: ${message}`),
  });
  expect(JSON.parse(map(file, "--json").stdout).warnings).toEqual([
    { code: "enemy-cut-off", message: expect.stringContaining(message), cells: [[0, 0]] },
  ]);
  const clean = map(folder.write("open.tmx", save(DRAFT)), "--json");
  expect([clean.stderr, JSON.parse(clean.stdout).warnings]).toEqual(["", []]);
});
