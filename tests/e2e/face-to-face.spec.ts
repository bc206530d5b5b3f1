import type { Locator } from "@playwright/test";
import { PAIR, stateOf, tapCell } from "../games/towers/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";

/** Degrees by which an element is turned on the screen. */
function angleOf(element: Locator): Promise<number> {
  return element.evaluate((inner) => {
    let matrix = new DOMMatrix();
    for (let box: Element | null = inner; box; box = box.parentElement) {
      matrix = new DOMMatrix(getComputedStyle(box).transform).multiply(matrix);
    }
    return (Math.round((Math.atan2(matrix.b, matrix.a) * 180) / Math.PI) + 360) % 360;
  });
}

/** The top of the map is at the far player's end of an upright tablet, and at the left of a wide one. */
for (const { viewport, player, other, angle } of [
  { viewport: { width: 600, height: 860 }, player: "p2", other: "p1", angle: 180 },
  { viewport: { width: 860, height: 600 }, player: "p1", other: "p2", angle: 90 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("a tower chooser faces the nearer player, and turns to the other who takes it", async ({
      arcade,
      page,
      thumbs,
    }) => {
      await arcade.open();
      await arcade.prefer({ seating: "face-to-face" });
      await arcade.play(PAIR);
      const notes = await page.locator(".advice").all();
      expect((await Promise.all(notes.map(angleOf))).sort()).toEqual(
        [angle, (angle + 180) % 360].sort(),
      );

      await tapCell(arcade, thumbs, 33);
      expect(await angleOf(arcade.control(`${player}-build-normal`))).toBe(angle);
      await arcade.control(`${other}-take-${player}`).tap();
      const card = arcade.control(`${other}-build-normal`);
      expect(await angleOf(card)).toBe((angle + 180) % 360);
      await card.tap();
      await card.tap();
      await eventually(() => stateOf(arcade)).toMatchObject({ towers: [{ cell: 33 }] });
    });
  });
}
