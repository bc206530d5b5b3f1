import { eventually } from "./rig/arcade.ts";
import { turn } from "./rig/device.ts";
import { expect, test } from "./rig/fixtures.ts";
import { Gamepad } from "./rig/gamepad.ts";
import { ROUNDS } from "./rig/games.ts";
import { listenTo } from "./rig/speaker.ts";
import { suspendedTicks } from "./rig/storage.ts";

/** Runs in the page: notes each countdown, and stands in for the screen's wake lock. */
function watchScreen(): void {
  new MutationObserver(() => {
    if (document.querySelector("[role=timer]")) window.hasCounted = true;
  }).observe(document, { childList: true, subtree: true });
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => {
    window.wakeLocks++;
    return { release: () => window.wakeLocks-- };
  };
}

test("blur, hiding, Back and rotation each pause, save and let go of all input", async ({
  arcade,
  page,
  thumbs,
}) => {
  const hear = await listenTo(page);
  await page.addInitScript(watchScreen);
  const held = async () => (await arcade.round()).actions[0];
  // The frame does this for every game, so each interruption meets another.
  const interruptions = {
    tanks: () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    async woods() {
      await eventually(hear).toMatchObject({ isRunning: true });
      await arcade.setHidden(true);
      await eventually(hear).toMatchObject({ isRunning: false });
      await arcade.setHidden(false);
      await eventually(hear).toMatchObject({ isRunning: true });
    },
    arena: () => page.evaluate(() => history.back()),
    muncher: () => turn(arcade),
  };

  for (const [game, interrupt] of Object.entries(interruptions)) {
    await test.step(game, async () => {
      await arcade.enter(game, ROUNDS[game]);
      await thumbs.steer(arcade.control("p1-stick"), "left");
      await eventually(held).toEqual(["left"]);
      await page.keyboard.down("KeyD");
      await eventually(held).toEqual(["right"]);
      expect(await page.evaluate("wakeLocks")).toBe(1);

      await interrupt();
      await arcade.expectStatus("paused");
      // The tick that the bots were thinking about may still arrive.
      await eventually(async () => {
        const [saved] = await suspendedTicks(arcade);
        return (await arcade.round()).tick - saved;
      }).toBeLessThanOrEqual(game === "arena" ? 1 : 0);
      if (game !== "arena") await arcade.expectStandstill();
      expect((await hear()).looping).not.toContainEqual(expect.stringMatching(/^engine/));
      expect(await page.evaluate("wakeLocks")).toBe(0);

      // Neither the finger nor the key reports that it was let go until play has resumed.
      await page.evaluate("hasCounted = false");
      await thumbs.tap(arcade.button("Continue"));
      await arcade.expectStatus("playing");
      expect(await page.evaluate("hasCounted")).toBe(true);
      await arcade.runFor(2);
      expect(await held()).toEqual([]);
      await thumbs.liftAll();
      await page.keyboard.up("KeyD");
    });
  }

  await test.step("a key that is composing text does not steer, and a new finger does", async () => {
    await page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyD", isComposing: true }));
    });
    await arcade.expectActionsToStay([]);
    await thumbs.steer(arcade.control("p1-stick"), "up");
    await arcade.expectActions(["up"]);
    await thumbs.liftAll();
  });

  await test.step("sound that a call has stopped comes back at any gesture", async () => {
    const pad = await Gamepad.plugIn(arcade);
    for (const gesture of [
      () => thumbs.tap(page.locator("[data-playfield]")),
      () => page.keyboard.press("KeyW"),
      () => pad.press("a"),
    ]) {
      await page.evaluate("takeCall()");
      await gesture();
      await eventually(hear).toMatchObject({ isRunning: true });
    }
  });
});
