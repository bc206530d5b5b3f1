import { expect, it } from "vitest";
import { EVERY_LOOK, LOOKS, nameOfLook } from "../../../assets/games/arena/art/atlas/looks.ts";
import { drawArenaCover } from "../../../assets/games/arena/art/pictures/cover.ts";
import { MAX_TANKS } from "../../../src/games/arena/model/level.ts";
import { LOOK_NAMES } from "../../../src/games/arena/model/looks.ts";
import { encodePng } from "../../../tools/art/png.ts";

it("every tank of a full match has a head and a colour of its own", () => {
  expect(new Set(LOOKS.map(({ head }) => head)).size).toBe(MAX_TANKS);
  expect(new Set(LOOKS.map(({ paint }) => paint.charAt(1))).size).toBe(MAX_TANKS);
});

it("every look is drawn, in the order that the view counts frames in", () => {
  expect(EVERY_LOOK.map(nameOfLook)).toEqual(LOOK_NAMES);
});

it("Bot Arena's cover stays within the home screen's budget in bytes", () => {
  expect(encodePng(drawArenaCover()).length).toBeLessThan(6000);
});
