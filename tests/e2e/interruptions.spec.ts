import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { listenTo } from "./rig/speaker.ts";
import { suspendedTicks } from "./rig/storage.ts";
import { SOLO } from "./rig/tanks.ts";

test("blur, hiding, Back and rotation each pause, save and let go of all input", async ({
  arcade,
  page,
  thumbs,
}) => {
  const hear = await listenTo(page);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[role=timer]")) Object.assign(window, { hasCounted: true });
    }).observe(document, { childList: true, subtree: true });
  });
  await arcade.play(SOLO);
  const interruptions = {
    blur: () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    async hiding() {
      await eventually(hear).toMatchObject({ isRunning: true });
      await arcade.setHidden(true);
      await eventually(hear).toMatchObject({ isRunning: false });
      await arcade.setHidden(false);
      await eventually(hear).toMatchObject({ isRunning: true });
    },
    Back: () => page.evaluate(() => history.back()),
    rotation: () => page.setViewportSize({ width: 568, height: 320 }),
  };

  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await thumbs.steer(arcade.control("p1-stick"), "left");
      await page.keyboard.down("Numpad0");
      await arcade.expectActions(["left", "fire"]);

      await interrupt();
      await arcade.expectStatus("paused");
      await arcade.expectStandstill();
      await eventually(() => suspendedTicks(arcade)).toEqual([(await arcade.round()).tick]);
      expect((await hear()).looping).not.toContainEqual(expect.stringMatching(/^engine/));

      // Neither the finger nor the key reports that it was let go until play has resumed.
      await page.evaluate("hasCounted = false");
      await thumbs.tap(arcade.button("Continue"));
      await arcade.expectStatus("playing");
      expect(await page.evaluate("hasCounted")).toBe(true);
      await arcade.expectActionsToStay([]);
      await thumbs.liftAll();
      await page.keyboard.up("Numpad0");
    });
  }

  await thumbs.steer(arcade.control("p1-stick"), "up");
  await arcade.expectActions(["up"]);
});
