/** `pocket-arcade replay` on sound, untrue and unreadable input. */

import { expect, test } from "vitest";
import { decodeDigits, encodeDigits } from "../../src/shared/formats/digits.ts";
import { writeFile } from "../../src/shared/formats/file.ts";
import { REPLAY, type Replay } from "../../src/shared/formats/replay.ts";
import { asLink, edited } from "../shared/formats/documents.ts";
import { replay } from "../shared/formats/samples.ts";
import { expectComplaint, runCommand, scratchFolder } from "./command.ts";

const folder = scratchFolder();
const file = writeFile(REPLAY, replay);
const withChanges = (changes: Partial<Replay>) => writeFile(REPLAY, { ...replay, ...changes });

function check(contents: string | Uint8Array, ...flags: string[]) {
  const name = folder.write("round.json", contents);
  return runCommand(["replay", name, ...flags], { cwd: folder.path });
}

const digests = decodeDigits(replay.checkpoints) ?? [];
const badFromThird = encodeDigits(
  digests.map((digest, index) => (index < 2 ? digest : digest ^ 1)),
);
const THIRD_DIFFERS = /^round\.json: .*checkpoint 3 \(tick 360\) is the first/;

test("an unfinished replay verifies, with no outcome", () => {
  const { status, stdout } = check(file, "--json");
  expect(status).toBe(0);
  const expected = { game: "tanks", ticks: 600, outcome: null, score: null, verified: true };
  expect(JSON.parse(stdout)).toMatchObject(expected);
  expect(check(file).stdout).toMatch(/Unfinished after 0:10 .*\nVerified/);
});

test.each(
  Object.entries({
    "UTF-16": Buffer.from(`\ufeff${file}`, "utf16le"),
    "a link in a message": `Look at this:\r\n${asLink(file)}\r\nBye`,
  }),
)("a file that holds %s verifies", (_name, contents) => {
  expect(check(contents)).toMatchObject({ status: 0, stderr: "" });
});

test("- reads standard input", () => {
  expect(runCommand(["replay", "-"], { input: file })).toMatchObject({ status: 0, stderr: "" });
});

test("a mismatch names the first bad checkpoint, and --json still prints", () => {
  const ended = check(withChanges({ checkpoints: badFromThird }), "--json");
  expectComplaint(ended, THIRD_DIFFERS);
  expect(JSON.parse(ended.stdout)).toMatchObject({
    game: "tanks",
    verified: false,
    problems: [{ code: "bad-checkpoint", checkpoint: 3, tick: 360 }],
  });
});

test("an altered file or link is still re-run, to name the first bad checkpoint too", () => {
  const altered = edited(file, { checkpoints: badFromThird });
  for (const contents of [altered, asLink(altered)]) {
    expectComplaint(check(contents), /^round\.json: .*checksum/, THIRD_DIFFERS);
  }
});

test("an altered file is not verified even if it plays out", () => {
  const ended = check(edited(file, { practice: true }), "--json");
  expectComplaint(ended, /checksum/);
  expect(JSON.parse(ended.stdout).verified).toBe(false);
});

test.each([
  ["empty", "", /is empty/],
  ["cut short", file.slice(0, 500), /cut short, damaged or not/],
  ["a picture", Buffer.alloc(50_000, 0x89), /cut short, damaged or not/],
  ["a link cut short", asLink(file).slice(0, 500), /link is cut short/],
  ["other JSON", "{}", /not a Pocket Arcade replay/],
  [
    "too large",
    file.padEnd(REPLAY.maxBytes + 1),
    RegExp(`too large; the limit is ${REPLAY.maxBytes / 1e6} MB`),
  ],
  ["newer", edited(file, { version: 99 }), /newer version \(format 99/],
  ["of newer rules", withChanges({ setup: { ...replay.setup, rules: 99 } }), /\(rules 99/],
  ["of an unknown game", withChanges({ game: "chess" }), /lacks \(chess\)/],
  ["without a map", withChanges({ setup: { ...replay.setup, map: 0 } }), /"setup\.map"/],
  ["untrue of its end", withChanges({ result: { outcome: "won", score: 1 } }), /not end as/],
])("a file that is %s gets one line with its name and the cause", (_name, contents, cause) => {
  const ended = check(contents);
  expectComplaint(ended, new RegExp(`^round\\.json: .*${cause.source}`));
  expect(ended.stdout).toBe("");
});

test("a pipe is held to the size limit", () => {
  const ended = runCommand(["replay", "-"], { input: file.padEnd(2 * REPLAY.maxBytes) });
  expectComplaint(ended, /^standard input: it is too large/);
});

test("a folder or a missing file gets one line, even with a line break in its name", () => {
  expectComplaint(runCommand(["replay", "."], { cwd: folder.path }), /^\.: .*is a folder/);
  const missing = runCommand(["replay", "no\nfile"], { cwd: folder.path });
  expectComplaint(missing, /^no.file: it cannot be read/);
});
