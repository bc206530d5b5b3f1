import { expect, test } from "vitest";
import { isLanguageTag } from "../../../tools/text/catalogues.ts";
import { findFaults, findLanguageFaults } from "../../../tools/text/check.ts";

const ENGLISH = {
  play: "Play",
  room: { away: "{name} is away", tanks: "{count, number} tanks" },
  kind: "{kind, select, map {a map} other {a file}}",
  hint: "Call `this.up()`",
};

const RUSSIAN = {
  play: "Играть",
  room: {
    away: "{name}: нет связи",
    tanks: "{count, plural, one {# танк} few {# танка} many {# танков} other {# танка}}",
  },
  kind: "{kind, select, map {карта} other {файл}}",
  hint: "Вызови `this.up()`",
};

const inRoom = (changes) => ({ room: { ...RUSSIAN.room, ...changes } });

test("a whole translation has no faults, though it has a plural where English has none", () => {
  expect(findFaults(ENGLISH, RUSSIAN, "ru")).toEqual([]);
});

test.each([
  ["play: the message is missing", { play: undefined }],
  ["play: the message is missing", { play: " " }],
  ["play: the message is missing", { play: null }],
  ["play: the message is missing", { play: 7 }],
  ["paly: English has no such message", { paly: "Играть" }],
  ["room.away: {name} is missing", inRoom({ away: "Нет связи" })],
  ["room.away: there is no argument {who}", inRoom({ away: "{name} {who}" })],
  ["room.away: {name} is not a number", inRoom({ away: "{name, number}" })],
  ["room.away: it is not an ICU message", inRoom({ away: "{name" })],
  ["room.tanks: write {count} as {count, number}", inRoom({ tanks: "{count} шт." })],
  ["room.tanks: {count} has a format other", inRoom({ tanks: "{count, date}" })],
  [
    'room.tanks: {count} has no branch "few"',
    inRoom({ tanks: "{count, plural, one {# танк} many {# танков} other {# танка}}" }),
  ],
  ['room.tanks: {count} has no branch "other"', inRoom({ tanks: "{count, plural, =0 {нет}}" })],
  ['kind: {kind} has no branch "map"', { kind: "{kind, select, other {файл}}" }],
  [
    'kind: {kind} never takes the branch "bot"',
    { kind: "{kind, select, map {карта} bot {бот} other {файл}}" },
  ],
  ["hint: the code `this.up()` is missing", { hint: "Вызови `это.вверх()`" }],
])("%s", (fault, changes) => {
  expect(findFaults(ENGLISH, { ...RUSSIAN, ...changes }, "ru")).toEqual([
    expect.stringContaining(fault),
  ]);
});

test("a language is named by its tag", () => {
  const tags = ["de", "pt-BR", "zh-Hant", "es-419", "pt_BR", "german", "jp", "DE", "ru (1)"];
  expect(tags.filter(isLanguageTag)).toEqual(["de", "pt-BR", "zh-Hant", "es-419"]);
});

test("a language needs a name of its own, and locales that exist", () => {
  const english = { tag: "en", name: "English", formats: "en", dates: "en" };
  expect(findLanguageFaults([english, { ...english, tag: "ja", formats: "ja_JP" }])).toEqual([
    'src/shared/text/ja.json: language.formats: "ja_JP" is not a tag such as de or pt-BR',
    "src/shared/text/ja.json: language.name: en has this name; give the language its own",
  ]);
});
