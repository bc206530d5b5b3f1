import { expect, test, vi } from "vitest";
import drawSprites from "../../../../assets/games/tanks/art/atlas/sprites.ts";
import { ENEMY_KINDS } from "../../../../src/games/tanks/model/level.ts";
import { EntityType, Flag } from "../../../../src/games/tanks/model/snapshot.ts";
import { drawMarker, drawTank } from "../../../../src/games/tanks/view/actors.ts";
import { colour } from "../../../../tools/art/palette.ts";

vi.mock("../../../../src/main/platform/device-features.ts", () => ({ reducesMotion: () => false }));

const sprites = drawSprites();

/** The pixels of the first sprite that `draw` draws for that tank. */
function pixelsOf(draw: typeof drawTank, players: number, fields: object, time = 0): number[] {
  const atlas = { draw: vi.fn() };
  const effects = { firedAt: new Map(), hitAt: new Map() };
  const tank = { id: 1, x: 0, y: 0, facing: 0, flags: 0, damage: 0, ...fields };
  draw({ atlas, effects, players, time } as never, tank as never);
  const [, name, frame] = atlas.draw.mock.calls[0];
  return [...sprites[name][frame % sprites[name].length].pixels];
}

test.each([3, 4])("among %i players, no enemy has a hull in a seat's colour", (players) => {
  const seatColours = ["gold", "sky", "pink", "leaf"].map(colour);
  for (const variant of ENEMY_KINDS.keys()) {
    for (const flags of [0, Flag.carrier]) {
      const pixels = pixelsOf(drawTank, players, { type: EntityType.enemy, variant, flags });
      const alike = pixels.filter((pixel) => seatColours.includes(pixel));
      expect(alike.length / pixels.filter(Boolean).length, ENEMY_KINDS[variant]).toBeLessThan(0.1);
    }
  }
});

test.each([0, 1, 2, 3])("seat %i is marked by a shape with a white edge", (player) => {
  const pixels = pixelsOf(drawMarker, 4, { type: EntityType.player, player });
  expect([pixels.find(Boolean), pixels.findLast(Boolean)]).toEqual([
    colour("white"),
    colour("white"),
  ]);
});
