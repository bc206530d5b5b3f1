import { expect, test } from "vitest";
import {
  readBotFile,
  readBotLink,
  writeBotFile,
} from "../../../../src/games/arena/ui/workshop/bots/bot-files.ts";
import { writeFileLink } from "../../../../src/shared/formats/link.ts";
import { MAX_SOURCE_BYTES } from "../../../../src/shared/round.ts";

const SOURCE = "// Ёж\nthis.fire();\n";
const WINDOWS = `\ufeff${SOURCE.replaceAll("\n", "\r\n")}`;
const read = (content) => readBotFile(new File([content], "Hedgehog.JS"));
const linkTo = (fields) =>
  writeFileLink("https://example.test/", "arena", { kind: "bot", name: "A", ...fields });

test.each([
  ["UTF-8", SOURCE],
  ["UTF-8 with a mark and CRLF", WINDOWS],
  ["UTF-16, little end first", Buffer.from(WINDOWS, "utf16le")],
  ["UTF-16, big end first", Buffer.from(WINDOWS, "utf16le").swap16()],
])("a file in %s is the same bot", async (_, content) => {
  expect(await read(content)).toEqual({ ok: true, value: { name: "Hedgehog", source: SOURCE } });
});

test("the limit is on the source, and not on its encoding", async () => {
  const full = Buffer.from(`\ufeff${"x".repeat(MAX_SOURCE_BYTES)}`, "utf16le");
  expect((await read(full)).ok).toBe(true);
});

test("an empty bot that was exported comes back, as the command line takes it too", async () => {
  const idle = { name: "Idle", source: "" };
  expect(await readBotFile(writeBotFile(idle))).toEqual({ ok: true, value: idle });
});

test.each([
  ["too-large", "x".repeat(MAX_SOURCE_BYTES + 1)],
  ["too-large", new Uint8Array(5_000_000)],
  ["not-text", new Uint8Array([137, 80, 78, 71, 0, 0, 0, 13])],
])("a file that is %s is refused as such", async (code, content) => {
  expect(await read(content)).toEqual({ ok: false, problems: [{ code }] });
});

test("an exported bot is its bare source, under a name that any disk takes", async () => {
  const file = writeBotFile({ name: '../a:b"Ёж', source: SOURCE });
  expect([file.name, await file.text()]).toEqual(["-.-a-b-Ёж.js", SOURCE]);
});

test("a link carries a bot's name and source, and nothing but a bot within the limit", () => {
  expect(readBotLink(linkTo({ name: "<b>", text: SOURCE }))).toEqual({
    name: "<b>",
    source: SOURCE,
  });
  expect(() => readBotLink(linkTo({ kind: "lesson", text: SOURCE }))).toThrow("not-a-link");
  expect(() => readBotLink(linkTo({ text: "x".repeat(MAX_SOURCE_BYTES + 1) }))).toThrow(
    "too-large",
  );
});

test("a second download of a file is the same bot", async () => {
  expect(await readBotFile(new File([SOURCE], "Hedgehog (1).js"))).toEqual(await read(SOURCE));
});
