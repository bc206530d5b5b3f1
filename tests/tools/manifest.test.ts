/** The manifest as the build wrote it to dist. */

import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/registry.ts";
import { labelsOf } from "../../src/ui/game-labels.ts";
import { findLanguages } from "../../tools/text/catalogues.ts";
import { plainMessage } from "../../tools/text/sections.ts";

const built = (file: string) => readFileSync(new URL(`../../dist/${file}`, import.meta.url));
const { icons, shortcuts, screenshots } = JSON.parse(String(built("manifest.webmanifest")));

test("each game has a shortcut to its menu", () => {
  expect(shortcuts).toMatchObject(
    GAME_IDS.map((game) => ({ name: labelsOf(game).title, url: `./#/${game}` })),
  );
});

test.each(findLanguages().slice(1))("the manifest in %s is the same app in other words", (lang) => {
  const file = `manifest.${lang}.webmanifest`;
  const [english, translated] = ["manifest.webmanifest", file].map((one) =>
    JSON.parse(String(built(one))),
  );
  const { start_url, scope, file_handlers } = english;
  expect(translated).toMatchObject({ lang, start_url, scope, file_handlers, icons });
  expect(translated.description).not.toBe(english.description);
  expect(translated.shortcuts).toMatchObject(
    GAME_IDS.map((game) => ({ name: plainMessage(game, lang, "labels.title") })),
  );
  expect(String(built("sw.js"))).toContain(file);
});

test("every picture is there, at the size that is stated", () => {
  for (const { src, sizes } of [...icons, ...screenshots, ...shortcuts.flatMap((s) => s.icons)]) {
    const { width, height } = decode(built(src));
    expect(`${width}x${height}`, src).toBe(sizes);
  }
});

test("the screenshots are not precached", () => {
  expect(String(built("sw.js"))).toContain("icons/icon-192.png");
  expect(String(built("sw.js"))).not.toContain("screenshots/");
});
