/** What editors, shells and messengers do to a file or link changes nothing in how it reads. */

import { expect, test } from "vitest";
import { accept } from "../../../src/shared/checked.ts";
import { readBackup, writeBackup } from "../../../src/shared/formats/backup.ts";
import { decodeText, readFile, writeFile } from "../../../src/shared/formats/file.ts";
import { readLink, writeLink } from "../../../src/shared/formats/link.ts";
import { REPLAY } from "../../../src/shared/formats/replay.ts";
import { backup, replay, SITE } from "./samples.ts";

const indented = (text: string, by: string) => JSON.stringify(JSON.parse(text), null, by);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

function reverseKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).reverse());
}

const FILE_VARIATIONS: Record<string, (text: string) => string | Buffer> = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  "Windows line ends": (text) => indented(text, "  ").replaceAll("\n", "\r\n"),
  "tabs and blank lines": (text) => `\n\n${indented(text, "\t")}\n\n`,
  "its keys in another order": (text) => JSON.stringify(JSON.parse(text), reverseKeys),
  "escaped letters": (text) => text.replaceAll("ë", "\\u00eb"),
  "a number spelled another way": (text) => text.replace('"seed":7', '"seed":7.0e0'),
  "UTF-16, little-endian": utf16,
  "UTF-16, big-endian": (text) => utf16(text).swap16(),
};

test.each(Object.entries(FILE_VARIATIONS))("a file with %s reads the same", (_name, vary) => {
  const resaved = (text: string) => decodeText(Buffer.from(vary(text)));
  expect(readFile(REPLAY, resaved(writeFile(REPLAY, replay)))).toEqual(accept(replay));
  expect(readBackup(resaved(writeBackup(backup)))).toEqual(accept(backup));
});

const link = writeLink(SITE, replay) ?? "";

test.each(
  Object.entries({
    "from another host": link.replace(SITE, "http://localhost:3009/"),
    "with a tracking parameter": link.replace("#", "?source=chat#"),
    "wrapped by a mail program": link.replace(/.{20}/g, "$&\r\n "),
    "in brackets before a full stop": `Look (<${link}>).`,
    "in a Windows shortcut": `[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`,
  }),
)("a link %s reads the same", (_name, pasted) => {
  expect(readLink(pasted)).toEqual(accept(replay));
});

test.each(["a", "ok", "wow", "nice"])("a link followed by the word %j reads the same", (word) => {
  expect(readLink(`${link} ${word}`)).toEqual(accept(replay));
});
