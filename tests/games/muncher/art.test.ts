import { expect, it } from "vitest";
import drawSprites from "../../../assets/games/muncher/art/atlas/sprites.ts";
import { drawMuncherCover } from "../../../assets/games/muncher/art/pictures/cover.ts";
import { Direction } from "../../../src/games/muncher/model/cells.ts";
import { Flag, FRUITS, KEEPERS } from "../../../src/games/muncher/model/snapshot.ts";
import { poseDisc } from "../../../src/games/muncher/view/poses.ts";
import { type Bitmap, getPixel, paint } from "../../../tools/art/bitmap.ts";
import { encodePng } from "../../../tools/art/png.ts";
import { entity } from "./view/entities.ts";

const sprites = drawSprites();
const frameOf = (name: string, frame = 0) => sprites[name]?.[frame] as Bitmap;
const areaOf = ({ pixels }: Bitmap) => pixels.filter(Boolean).length;

it("the Orchard's disc is one cell wide, and opens by its leading quarter", () => {
  const whole = frameOf(poseDisc(entity()).sprite);
  expect([whole.width, whole.height]).toEqual([16, 16]);
  const rims = { up: [8, 2], right: [13, 8], down: [8, 13], left: [2, 8] } as const;
  for (const [name, facing] of Object.entries(Direction)) {
    const { sprite, frame } = poseDisc(entity({ facing, flags: Flag.mouthOpen }));
    const cut = frameOf(sprite, frame);
    const open = Object.entries(rims).filter(([, [x, y]]) => getPixel(cut, x, y) === 0);
    expect(open.map(([side]) => side)).toEqual([name]);
    expect(areaOf(cut) / areaOf(whole)).toBeCloseTo(0.75, 1);
  }
});

it("no two keepers share a silhouette, and fright changes it", () => {
  const isFilled = (bitmap: Bitmap, x: number, y: number) =>
    getPixel(bitmap, x - 16 + bitmap.width / 2, bitmap.height - 1 - y) !== 0;
  const difference = (one: Bitmap, other: Bitmap) =>
    areaOf(paint(32, 32, (x, y) => Number(isFilled(one, x, y) !== isFilled(other, x, y))));
  for (const kind of KEEPERS) {
    const others = KEEPERS.filter((other) => other !== kind).map((other) => `${other}-run-side`);
    for (const other of [...others, `${kind}-hiding`]) {
      expect(difference(frameOf(`${kind}-run-side`), frameOf(other)), other).toBeGreaterThan(40);
    }
  }
});

it("every fruit that is drawn grows in some maze", () => {
  const drawn = Object.keys(sprites).filter((name) => name.startsWith("fruit-"));
  expect(drawn).toEqual(FRUITS.map((fruit) => `fruit-${fruit}`));
});

it("the cover stays within its budget in bytes", () => {
  expect(encodePng(drawMuncherCover()).length).toBeLessThan(6000);
});
