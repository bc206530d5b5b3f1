/** Players' files: every form that Tiled saves, the files that come along, and damage of any kind. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levelSchema } from "../../../../src/games/tanks/model/level-schema.ts";
import { checkDraft } from "../../../../src/games/tanks/model/map/check-draft.ts";
import { groupFiles, readDraft } from "../../../../src/games/tanks/model/map/read-draft.ts";
import { starterDraft } from "../../../../src/games/tanks/model/map/starter.ts";
import { describeMapProblem } from "../../../../src/games/tanks/text/map-problems.ts";
import { validate } from "../../../../src/shared/formats/schemas.ts";
import { problemsOf, tmx } from "../../../shared/tiled/build-tmx.ts";
import { type Form, PACKERS, save } from "./saved-forms.ts";

const DRAFT = starterDraft("Café");
const CLEAN = { draft: DRAFT, level: checkDraft(DRAFT), warnings: [] };
const COMPRESSIONS = [undefined, ...Object.keys(PACKERS)] as Form["compression"][];

const read = (content: string | Uint8Array, companions: Record<string, string> = {}) =>
  readDraft({
    main: { name: "maps/First try.tmx", content },
    companions: Object.entries(companions).map(([name, content]) => ({ name, content })),
  });
const messages = (...files: Parameters<typeof read>) =>
  problemsOf(read(...files).level).map(describeMapProblem);

const anyForm = fc.record<Form>(
  {
    json: fc.boolean(),
    compression: fc.constantFrom(...COMPRESSIONS),
    tile: fc.tuple(fc.integer({ min: 8, max: 200 }), fc.integer({ min: 8, max: 200 })),
    firstId: fc.integer({ min: 1, max: 5000 }),
    corner: fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -99, max: 99 })),
    offset: fc.integer({ min: -500, max: 500 }),
    slip: fc.constantFrom(-3, -0.5, 1.25, 3),
  },
  { requiredKeys: [] },
);

test("every mixture of forms gives the same map", () => {
  fc.assert(
    fc.property(anyForm, (form) => void expect(read(save(DRAFT, form))).toEqual(CLEAN)),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${save(DRAFT, { json: true })}`)],
  ["UTF-16", Buffer.from(`\ufeff${save(DRAFT)}`, "utf16le")],
  [
    "UTF-8, whatever encoding it declares",
    Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${save(DRAFT)}`),
  ],
])("a file's bytes are read as %s", (_, bytes) => {
  expect(read(bytes)).toEqual(CLEAN);
});

test("a map without a name gets its file's", () => {
  const { draft, level } = read(save({ ...DRAFT, name: "" }));
  expect([draft?.name, level.ok && level.value.name]).toEqual(["First try", "First try"]);
});

test("a tank map with faults still gives a draft to mend, and another game's map does not", () => {
  expect(read(save({ ...DRAFT, eagles: [] })).draft).toEqual({ ...DRAFT, eagles: [] });
  expect(read(tmx({ width: 9, height: 9 })).draft).toBeUndefined();
});

describe("a template", () => {
  const TEMPLATES = {
    xml: '<template><tileset firstgid="31" source="t.tsx"/><object gid="41"/></template>',
    json: '{"type":"template","tileset":{"firstgid":31,"source":"t.tsj"},"object":{"gid":41}}',
  };
  const TILESETS = { "t.tsx": "<tileset/>", "t.tsj": '{"type":"tileset"}' };
  const map = (json: boolean) => save(DRAFT, { json, firstId: 7, template: "../parts/Brick.tx" });

  test.each(Object.entries(TEMPLATES))("in %s gives its tile to a map of either", (_, template) => {
    expect(read(map(false), { "brick.tx": template, ...TILESETS })).toEqual(CLEAN);
    expect(read(map(true), { "brick.tx": template, ...TILESETS })).toEqual(CLEAN);
  });

  test("that is missing or damaged is named once", () => {
    expect(messages(map(false))).toEqual([expect.stringMatching(/Brick.tx" is missing/)]);
    expect(messages(map(true), { "Brick.tx": "<template" })).toEqual([
      expect.stringMatching(/Brick.tx" is damaged/),
    ]);
  });
});

test("files chosen together are sorted into maps and what they use", () => {
  const files = Object.entries({
    "a.tmx": "",
    "b.json": save(DRAFT, { json: true }),
    "tiles.json": '{ "type": "tileset" }',
    "tiles.TSX": "",
    "tiles.png": "",
  }).map(([name, content]) => ({ name, content }));
  expect(groupFiles(files)).toEqual(
    files.slice(0, 2).map((main) => ({ main, companions: files.slice(2) })),
  );
  expect(groupFiles(files.slice(2, 3)).map(({ main }) => main.name)).toEqual(["tiles.json"]);
});

describe("refusals", () => {
  const groups = (depth: number) =>
    `{"type":"map","layers":[${'{"type":"group","layers":['.repeat(depth)}${"]}".repeat(depth)}]}`;

  test.each([
    ["it is not valid JSON", save(DRAFT, { json: true }).slice(0, -9)],
    ["this is not a Tiled map", '{ "name": "a package" }'],
    ["this is not a Tiled map", "\x89PNG"],
    ["this is a tileset, not a map", '{ "type": "tileset" }'],
    ["nested more than 64 deep", groups(64)],
    ["nested more than 64 deep", `{"layers":${"[".repeat(50_000)}${"]".repeat(50_000)}}`],
    ["more than 250,000 parts", `{"layers":[${"{},".repeat(250_000)}{}]}`],
    ["the file is too large", " ".repeat(4 * 1024 * 1024 + 1)],
    ["the map is 129×13", save({ ...DRAFT, width: 129 }, { corner: [-5, -5] })],
  ])("%s", (message, text) => {
    expect(messages(text)).toEqual([expect.stringContaining(message)]);
  });

  test("a map that is too small is also told which layers it lacks", () => {
    expect(messages(tmx({}))).toHaveLength(5);
  });

  test("a flood of problems is cut short", () => {
    const objects = Array.from({ length: 80 }, (_, index) => `<object x="x${index}"/>`);
    const lines = messages(
      tmx({ width: 5, height: 5 }, "<objectgroup>", ...objects, "</objectgroup>"),
    );
    expect(lines.slice(50)).toEqual(["and 30 more, not listed"]);
  });
});

describe("any damage gives a playable level or reasons on one line each", () => {
  function expectLevelOrReasons(text: string): void {
    const { level } = read(text);
    if (level.ok) {
      expect(problemsOf(validate(levelSchema, level.value))).toEqual([]);
    } else {
      const lines = level.problems.map(describeMapProblem);
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.filter((line) => /\n|undefined|NaN|Infinity/.test(line))).toEqual([]);
    }
  }

  test("to its letters", () => {
    fc.assert(
      fc.property(anyForm, fc.nat(), fc.nat(6), fc.string(), (form, place, length, typed) => {
        const text = save(DRAFT, form);
        const at = place % text.length;
        expectLevelOrReasons(text.slice(0, at) + typed + text.slice(at + length));
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  test("to its values", () => {
    const odd = fc.constantFrom(
      ..."0 -1 0.5 1e-320 1e308 4294967295 null [] [[]] {} true".split(" "),
    );
    fc.assert(
      fc.property(anyForm, fc.nat(), odd, (form, place, value) => {
        const text = save(DRAFT, form);
        const spots = [...text.matchAll(form.json ? /(?<=":)("[^"]*"|[-\d.]+)/g : /(?<==")[^"]*/g)];
        const { index, 0: old } = spots[place % spots.length];
        expectLevelOrReasons(text.slice(0, index) + value + text.slice(index + old.length));
      }),
      { seed: 3, numRuns: 400 },
    );
  });
});
