import { expect, test } from "vitest";
import { typedCharacter } from "../../../src/main/input/typed-character.ts";

type Case = [key: string, code: string, typed: string | null];

const RULES: Record<string, Case[]> = {
  "a Latin letter or a digit is itself, in lower case": [
    ["p", "KeyP", "p"],
    ["P", "KeyP", "p"],
    ["7", "Digit7", "7"],
  ],
  "a Russian letter is the one that a US keyboard has in its place": [
    ["з", "KeyP", "p"],
    ["Ф", "KeyA", "a"],
  ],
  "a Russian letter where a US keyboard has punctuation types nothing": [
    ["ж", "Semicolon", null],
    ["ё", "Backquote", null],
  ],
  "a vowel sign stands for its place too": [["ि", "KeyF", "f"]],
  "on AZERTY a letter is what it types, wherever it is": [
    ["a", "KeyQ", "a"],
    ["z", "KeyW", "z"],
    ["m", "Semicolon", "m"],
  ],
  "on AZERTY the top row is digits, with Shift or without": [
    ["&", "Digit1", "1"],
    ["é", "Digit2", "2"],
    ["à", "Digit0", "0"],
    ["2", "Digit2", "2"],
  ],
  "on AZERTY the comma is not the M whose place it has": [[",", "KeyM", null]],
  "the keypad types digits, with Num Lock or without": [
    ["4", "Numpad4", "4"],
    ["ArrowLeft", "Numpad4", "4"],
    ["Insert", "Numpad0", "0"],
  ],
  "other keys type nothing": [
    ["Escape", "Escape", null],
    ["ArrowLeft", "ArrowLeft", null],
    ["Enter", "NumpadEnter", null],
    ["+", "NumpadAdd", null],
    ["F1", "F1", null],
    [" ", "Space", null],
  ],
};

test.each(Object.entries(RULES))("%s", (_, cases) => {
  expect(cases.map(([key, code]) => [key, code, typedCharacter({ key, code })])).toEqual(cases);
});
