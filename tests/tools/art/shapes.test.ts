import { describe, expect, it } from "vitest";
import { createBitmap, getPixel } from "../../../tools/art/bitmap.ts";
import { colour } from "../../../tools/art/palette.ts";
import { rectangle } from "../../../tools/art/shapes/figures.ts";
import { drawModel, project } from "../../../tools/art/shapes/models.ts";
import { gradient, ramp } from "../../../tools/art/shapes/ramps.ts";
import { emboss } from "../../../tools/art/shapes/shading.ts";
import { ball } from "../../../tools/art/shapes/solids.ts";

describe("shaded shapes", () => {
  it("a level halfway between two colours is dithered evenly", () => {
    const brush = gradient(ramp("kw"), () => 0.5, 1);
    const pixels = Array.from({ length: 16 }, (_, index) => brush(index % 4, index >> 2));
    expect(pixels.filter((pixel) => pixel === colour("white"))).toHaveLength(8);
  });

  it("an embossed figure is lit from the top left", () => {
    const tile = createBitmap(3, 3);
    emboss(tile, rectangle(0, 0, 3, 3), "oyY");
    expect([...tile.pixels]).toEqual(ramp("YYYYyoooo"));
  });

  it("a model is drawn where its points project", () => {
    const picture = createBitmap(40, 40);
    const pose = { at: [20, 20], scale: 1.5, turn: 35, tilt: 20, roll: 15 } as const;
    drawModel(picture, [{ solid: ball([8, 4, -3], 1), material: ramp("kR") }], pose);
    const [x, y] = project([8, 4, -3], pose);
    expect(getPixel(picture, Math.floor(x), Math.floor(y))).toBe(colour("red"));
  });
});
