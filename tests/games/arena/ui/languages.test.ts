import { afterEach, expect, test } from "vitest";
import {
  lessonSource,
  OPPONENTS,
  rivalSource,
} from "../../../../src/games/arena/model/bot-library.ts";
import { LESSONS } from "../../../../src/games/arena/model/lessons.ts";
import { lessonCode, rivalCode } from "../../../../src/games/arena/text/commented-code.ts";
import { translateEngineMessage } from "../../../../src/games/arena/text/engine-messages.ts";
import { botText } from "../../../../src/games/arena/text/index.ts";
import { nameOfTank, rivalName } from "../../../../src/games/arena/text/tank-names.ts";
import { appText } from "../../../../src/shared/text/catalogue.ts";
import { chooseLocale, ENGLISH, LANGUAGES } from "../../../../src/shared/text/locale.ts";
import { loadText } from "../../../../src/shared/text/sections.ts";

afterEach(() => loadText(ENGLISH));

const allCode = (ofLesson, ofRival) => [
  ...LESSONS.flatMap((_, index) => [ofLesson(index + 1, "start"), ofLesson(index + 1, "solution")]),
  ...[...OPPONENTS, "dummy"].map(ofRival),
];
const SOURCES = allCode(lessonSource, rivalSource);
const COMMENT = /^ *\/\/.*\n/gm;

test("in English the catalogue has the very comments that the files have", () => {
  expect(allCode(lessonCode, rivalCode)).toEqual(SOURCES);
});

test.each(Object.keys(LANGUAGES).slice(1))(
  "in %s every comment changes, and no code",
  async (tag) => {
    await loadText(chooseLocale([tag]));
    const [translated, english] = [allCode(lessonCode, rivalCode).join(""), SOURCES.join("")];
    expect(translated.replace(COMMENT, "")).toBe(english.replace(COMMENT, ""));
    expect(english.match(COMMENT).filter((comment) => translated.includes(comment))).toEqual([]);
    expect(translated.replace(COMMENT, "")).not.toContain("//");
  },
);

test("each of the engine's messages in the catalogue is recognised from its English", async () => {
  const all = () =>
    Object.values(botText.engine).map((words) =>
      typeof words === "string" ? words : words({ name: "x", value: "null" }),
    );
  const english = all();
  await loadText(chooseLocale(["ru"]));
  expect(english.map(translateEngineMessage)).toEqual(all());
  expect(translateEngineMessage("Error: my own words")).toBe("Error: my own words");
});

test("a match that was set up in any language names its tanks in the reader's", async () => {
  await loadText(chooseLocale(["ru"]));
  const setup = {
    players: 3,
    map: { lesson: 0 },
    names: ["Player 1", "Ana", "Computer", "Dice", "Dice 2", "Dice 3"],
    looks: ["telly", "pilot", "rosy", "dice", "dice", "frog"],
  };
  expect(setup.names.map((_, tank) => nameOfTank(setup, tank))).toEqual([
    "Игрок\u00a01",
    "Ana",
    appText.computer,
    rivalName("dice"),
    `${rivalName("dice")} 2`,
    "Dice 3",
  ]);
  expect(rivalName("dice")).toMatch(/^\p{sc=Cyrillic}+$/u);
});
