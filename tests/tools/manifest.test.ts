/** The manifest as the build wrote it to dist. */

import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/registry.ts";
import { labelsOf } from "../../src/ui/game-labels.ts";

const built = (file: string) => readFileSync(new URL(`../../dist/${file}`, import.meta.url));
const { icons, shortcuts, screenshots } = JSON.parse(String(built("manifest.webmanifest")));

test("each game has a shortcut to its menu", () => {
  expect(shortcuts).toMatchObject(
    GAME_IDS.map((game) => ({ name: labelsOf(game).title, url: `./#/${game}` })),
  );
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
