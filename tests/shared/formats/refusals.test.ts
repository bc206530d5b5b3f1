/** A damaged, oversized or newer file or link is refused, with the code that names the cause. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accept, refuse } from "../../../src/shared/checked.ts";
import { BACKUP, readBackup, writeBackup } from "../../../src/shared/formats/backup.ts";
import { encodeDigits } from "../../../src/shared/formats/digits.ts";
import { MAX_NESTING, readFile, writeFile } from "../../../src/shared/formats/file.ts";
import type { Loaded } from "../../../src/shared/formats/format.ts";
import { MAX_LINK_BYTES, readLink, writeLink } from "../../../src/shared/formats/link.ts";
import { REPLAY } from "../../../src/shared/formats/replay.ts";
import { hashText } from "../../../src/shared/hash.ts";
import { describeFormatProblem } from "../../../src/shared/text/format-problems.ts";
import { asLink, codesOf, edited, sealed } from "./documents.ts";
import { backup, replay, SITE } from "./samples.ts";

type Read = (text: string) => Loaded<unknown>;

const replayFile = writeFile(REPLAY, replay).trim();
const backupFile = writeBackup(backup).trim();
const link = writeLink(SITE, replay) ?? "";
const readReplay: Read = (text) => readFile(REPLAY, text);

const asReplay = { name: "replay", format: REPLAY, file: replayFile, read: readReplay };
const asBackup = { name: "backup", format: BACKUP, file: backupFile, read: readBackup };
const inLink = { ...asReplay, name: "link", read: (text: string) => readLink(asLink(text)) };

function codesWhenCut(read: Read, text: string, shortest: number): Set<string> {
  const codes = new Set<string>();
  for (let length = shortest; length < text.length; length++) {
    codes.add(codesOf(read(text.slice(0, length))).join());
  }
  return codes;
}

describe.each([asReplay, asBackup])("a $name file", ({ file, read }) => {
  test("cut short at any point is refused", () => {
    expect(codesOf(read(""))).toEqual(["empty"]);
    expect(codesWhenCut(read, file, 1)).toEqual(new Set(["not-json"]));
  });

  test("nested far deeper than the stack is refused", () => {
    expect(codesOf(read("[".repeat(200_000) + "]".repeat(200_000)))).toEqual(["too-deep"]);
  });
});

describe.each([asReplay, asBackup, inLink])("a $name", ({ format, file, read }) => {
  test("with a changed value or no checksum is refused as altered", () => {
    expect(codesOf(read(file.replace('"seed":7', '"seed":8')))).toEqual(["altered"]);
    expect(codesOf(read(edited(file, { checksum: undefined })))).toEqual(["altered"]);
  });

  test("over the size limit is refused", () => {
    // No deflated file of that size fits in a link, so the link's own limit comes first.
    const limitBytes = read === inLink.read ? MAX_LINK_BYTES : format.maxBytes;
    expect(read(file.padEnd(format.maxBytes + 1))).toEqual(
      refuse({ code: "too-large", limitBytes }),
    );
  });

  test("may nest up to the limit and no deeper", () => {
    const nested = (depth: number) => {
      const extra = JSON.parse("[".repeat(depth - 1) + "]".repeat(depth - 1));
      return read(sealed(edited(file, { extra })));
    };
    const limit = format === BACKUP ? MAX_NESTING + 3 : MAX_NESTING;
    expect(codesOf(nested(limit))).toEqual([]);
    expect(nested(limit + 1)).toEqual(refuse({ code: "too-deep", limit }));
  });

  test("of a newer version is called newer, whatever its checksum", () => {
    expect(codesOf(read(edited(file, { version: 99 })))).toEqual(["newer-format"]);
  });

  test("of another format is refused as such", () => {
    const other = file === replayFile ? backupFile : replayFile;
    expect(read(other)).toEqual(refuse({ code: "wrong-format", expected: format.name }));
  });

  test.each(["__proto__", "constructor", "prototype", "toJSON"])(
    "ignores a key named %s",
    (key) => {
      const entry = `"${key}":{"polluted":true,"prototype":{"polluted":true}},`;
      const loaded = read(
        sealed(file.replaceAll(/\{(?="(format|rules|name|p1-up)")/g, `{${entry}`)),
      );
      expect(loaded).toMatchObject(read(file));
      expect(foreignObjectsIn(loaded)).toBe(0);
      expect({}).not.toHaveProperty("polluted");
    },
  );
});

const withBadSeed = (file: string) => sealed(file.replace('"seed":7', '"seed":-7'));

test.each([asReplay, inLink])(
  "a $name with a true checksum is still validated",
  ({ file, read }) => {
    expect(read(withBadSeed(file))).toEqual(refuse({ code: "invalid", field: "seed", min: 0 }));
  },
);

test("a backup's invalid round is set aside as unreadable, and the rest is read", () => {
  expect(readBackup(withBadSeed(backupFile)).value).toEqual({
    ...backup,
    rounds: [],
    unreadable: [...backup.unreadable, expect.stringContaining('"seed":-7')],
  });
});

test("a backup with a part from a newer version is refused whole", () => {
  const userFiles = [{ format: "pocket-arcade-work", version: 99 }];
  expect(codesOf(readBackup(sealed(edited(backupFile, { works: userFiles }))))).toEqual([
    "newer-format",
  ]);
});

test.each([
  [{ ticks: 1_296_001 }, 'the value of "ticks" is over the limit of 1,296,000'],
  [{ game: "x".repeat(25) }, 'the value of "game" is longer than the limit of 24'],
])("a refusal names the limit: %j", (changes, message) => {
  const { problems } = readReplay(sealed(edited(replayFile, changes)));
  expect(problems.map(describeFormatProblem)).toEqual([message]);
});

function foreignObjectsIn(value: unknown): number {
  if (value === null || typeof value !== "object") return 0;
  const isPlain = [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));
  const inner = Object.values(value).map(foreignObjectsIn);
  return inner.reduce((sum, count) => sum + count, isPlain ? 0 : 1);
}

test("a game option named __proto__ is dropped from the settings", () => {
  const file = backupFile.replace('"gameOptions":{', '"gameOptions":{"__proto__":{"a":"b"},');
  const loaded = readBackup(sealed(file));
  expect(loaded).toEqual(accept(backup));
  expect(foreignObjectsIn(loaded)).toBe(0);
});

test.each(["settings", "progress", "round", "replay"])(
  "a backup is refused whole if the %s in it is newer",
  (part) => {
    const header = new RegExp(`("pocket-arcade-${part}","version":)\\d+`);
    const file = backupFile.replace(header, (_, start) => `${start}99`);
    expect(codesOf(readBackup(sealed(file)))).toEqual(["newer-format"]);
  },
);

describe("a link", () => {
  const start = link.indexOf("=") + 1;

  test("cut short at any point is refused", () => {
    expect(codesWhenCut(readLink, link.slice(0, start + 1), 0)).toEqual(new Set(["not-a-link"]));
    // A last "A" is only zero bits, which base64's padding puts back.
    expect(codesWhenCut(readLink, link.replace(/A+$/, ""), start + 1)).toEqual(
      new Set(["broken-link"]),
    );
  });

  test("is neither written nor read beyond its limit", () => {
    const noise = Array.from({ length: 4000 }, (_, index) => hashText(`${index ** 3}`) >>> 12);
    const long = { ...replay, checkpoints: encodeDigits(noise) };
    expect(writeLink(SITE, long)).toBeNull();
    const loaded = readLink(asLink(writeFile(REPLAY, long)));
    expect(loaded).toEqual(refuse({ code: "too-large", limitBytes: MAX_LINK_BYTES }));
  });

  test("is not seen in long text that has none", () => {
    expect(codesOf(readLink("word ".repeat(MAX_LINK_BYTES)))).toEqual(["not-a-link"]);
  });
});

const IN_HEADER = ["wrong-format", "invalid", "newer-format"];

test.each([
  { name: "replay", text: replayFile, read: readReplay, codes: ["not-json"] },
  { name: "backup", text: backupFile, read: readBackup, codes: ["not-json"] },
  { name: "link", text: link, read: readLink, codes: ["broken-link", "not-a-link"] },
])("a mutated $name is refused or means just the same", ({ text, read, codes }) => {
  const clean = read(text);
  const mutations = fc.record({
    at: fc.noBias(fc.nat(text.length - 1)),
    removed: fc.nat(3),
    inserted: fc.string({ maxLength: 3 }),
  });
  const property = fc.property(mutations, ({ at, removed, inserted }) => {
    const loaded = read(text.slice(0, at) + inserted + text.slice(at + removed));
    if (loaded.ok) expect(loaded).toEqual(clean);
    else expect(["altered", ...IN_HEADER, ...codes]).toContain(codesOf(loaded).join());
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
