import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { drawEmblem } from "../../../assets/art/pictures/arcade/emblem.ts";
import { GAME_IDS } from "../../../src/games/registry.ts";
import { getPixel } from "../../../tools/art/bitmap.ts";
import icons from "../../../tools/steps/icons.ts";
import pictures, { drawGamePictures } from "../../../tools/steps/pictures.ts";
import publicFiles from "../../../tools/steps/public.ts";

const drawn = await pictures.build();

describe("pictures and icons", () => {
  it("what the home screen loads stays within its budget in bytes", async () => {
    expect(drawn["logo.webp"]?.length).toBeLessThan(1500);
    for (const game of GAME_IDS)
      expect(drawn[`${game}-cover.webp`]?.length, game).toBeLessThan(6000);
    expect((await icons.build())["common.json"].length).toBeLessThan(3500);
  });

  it("no two games give a picture the same name, since all go in one folder", async () => {
    const names = (await Promise.all(GAME_IDS.map(drawGamePictures))).flatMap(Object.keys);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it("each of the ten story panels stays within its budget in bytes", () => {
    const files = Object.entries(drawn);
    const panels = files.filter(([name]) => name.startsWith("woods-story-"));
    expect(panels).toHaveLength(10);
    for (const [name, file] of panels) expect(file.length, name).toBeLessThan(6000);
  });

  it("icons that the system crops have no transparent pixels", async () => {
    const files = await publicFiles.build();
    for (const name of ["icons/maskable-512.png", "icons/apple-touch-icon.png"] as const) {
      const { data, palette = [] } = decode(files[name]);
      for (const index of new Set(data)) expect(palette[index]?.[3] ?? 255).toBe(255);
    }
  });

  it("the emblem fits the maskable icon's safe circle at eight times its size", () => {
    const emblem = drawEmblem();
    for (let y = 0; y < emblem.height; y++) {
      for (let x = 0; x < emblem.width; x++) {
        if (getPixel(emblem, x, y) === 0) continue;
        const across = Math.abs(x + 0.5 - emblem.width / 2) + 0.5;
        const down = Math.abs(y + 0.5 - emblem.height / 2) + 0.5;
        expect(Math.hypot(across, down) * 8).toBeLessThan(512 * 0.4);
      }
    }
  });
});
