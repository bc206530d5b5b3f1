import { expect, test } from "vitest";
import { drawArcadeChoices, drawModeChoices } from "../../assets/art/pictures/choices.ts";
import { GAME_IDS, GAMES } from "../../src/games/registry.ts";
import { SEATINGS } from "../../src/shared/formats/settings.ts";
import { DIFFICULTIES } from "../../src/shared/round.ts";
import type { Bitmap } from "../../tools/art/bitmap.ts";

const arcade = drawArcadeChoices();

test("every difficulty and every seating has a picture", () => {
  expect(Object.keys(arcade)).toEqual([
    ...DIFFICULTIES.map((difficulty) => `choice-difficulty-${difficulty}`),
    ...SEATINGS.map((seating) => `choice-seating-${seating}`),
  ]);
});

test.each(GAME_IDS)("every mode of %s has a picture", (game) => {
  const names = Object.keys(GAMES[game].modes).map((mode) => `choice-${game}-${mode}`);
  expect(Object.keys(drawModeChoices(game))).toEqual(expect.arrayContaining(names));
});

test("every picture has the size that its button leaves for it", () => {
  const pictures = [arcade, ...GAME_IDS.map(drawModeChoices)].flatMap(Object.entries<Bitmap>);
  for (const [name, { width, height }] of pictures) expect([width, height], name).toEqual([28, 14]);
});

test("a harder difficulty has a larger silhouette, so that the order shows without colour", () => {
  const [easy = 0, normal = 0, hard = 0] = DIFFICULTIES.map(
    (difficulty) => arcade[`choice-difficulty-${difficulty}`]?.pixels.filter(Boolean).length,
  );
  expect(normal).toBeGreaterThan(easy * 1.4);
  expect(hard).toBeGreaterThan(normal * 1.4);
});
