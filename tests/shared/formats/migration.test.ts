/** How a document of an older or newer version loads, shown with a made-up format at version 3. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { accept, refuse } from "../../../src/shared/checked.ts";
import { type FileFormat, readFile, writeFile } from "../../../src/shared/formats/file.ts";
import { isNewer, loadDocument, toDocument } from "../../../src/shared/formats/format.ts";

/** Version 1 had `seconds`, version 2 had `ticks`, and version 3 has a list of laps. */
const RACE: FileFormat<{ laps: number[] }> = {
  name: "progress",
  maxBytes: 1000,
  migrations: [
    (fields) => {
      if (typeof fields.seconds !== "number") throw new Error("Not version 1");
      fields.ticks = fields.seconds * 60;
      delete fields.seconds;
      return fields;
    },
    ({ ticks, ...rest }) => ({ ...rest, laps: [ticks] }),
  ],
  schema: v.object({ laps: v.array(v.number()) }),
};

function race(version: unknown, fields: object) {
  return Object.freeze({ format: "pocket-arcade-progress", version, ...fields });
}

test("each migration raises the version that is written", () => {
  expect(toDocument(RACE, { laps: [] })).toEqual(race(3, { laps: [] }));
});

test.each([race(1, { seconds: 2 }), race(2, { ticks: 120 }), race(3, { laps: [120] })])(
  "version $version passes through just the migrations after it, and is left untouched",
  (document) => {
    const before = structuredClone(document);
    expect(loadDocument(RACE, document)).toEqual(accept({ laps: [120] }));
    expect(document).toEqual(before);
  },
);

test("an old file's checksum is checked before it is migrated", () => {
  const first = { ...RACE, migrations: [], schema: v.object({ seconds: v.number() }) };
  expect(readFile(RACE, writeFile(first, { seconds: 2 }))).toEqual(accept({ laps: [120] }));
});

test("what a migration gives is validated", () => {
  const loaded = loadDocument(RACE, race(2, { ticks: "many" }));
  expect(loaded).toEqual(refuse({ code: "invalid", field: "laps.0" }));
});

test("a document that a migration cannot handle is refused", () => {
  expect(loadDocument(RACE, race(1, {}))).toEqual(refuse({ code: "invalid", field: "version" }));
});

test("a newer version is refused even if it would validate, and is left untouched", () => {
  const document = race(4, { laps: [120], weather: { rain: true } });
  const before = structuredClone(document);
  const loaded = loadDocument(RACE, document);
  expect(loaded).toEqual(refuse({ code: "newer-format", version: 4, supported: 3 }));
  expect(isNewer(loaded)).toBe(true);
  expect(document).toEqual(before);
});

test.each([0, -1, 1.5, "3", null, undefined])("%j is not a version", (version) => {
  const loaded = loadDocument(RACE, race(version, { laps: [] }));
  expect(loaded).toEqual(refuse({ code: "invalid", field: "version" }));
  expect(isNewer(loaded)).toBe(false);
});

test.each([null, 7, "text", {}, { format: "pocket-arcade-replay", version: 1 }])(
  "%j is not a document of this format",
  (input) => {
    const loaded = loadDocument(RACE, input);
    expect(loaded).toEqual(refuse({ code: "wrong-format", expected: "progress" }));
  },
);
