import { DIRECTION_NAMES } from "../../src/shared/actions.ts";
import { SOLO } from "../games/tanks/e2e/rig.ts";
import { expect, test } from "./rig/fixtures.ts";
import { beside, centreOf } from "./rig/thumbs.ts";

test("each kind of stick steers four ways, and a finger stays with the zone it started in", async ({
  arcade,
  page,
  thumbs,
}) => {
  await arcade.play(SOLO);
  const [stick, fire] = [arcade.control("p1-stick"), arcade.control("p1-fire")];
  const centre = await centreOf(stick);

  await test.step("a floating stick is centred wherever the thumb lands", async () => {
    const thumb = await thumbs.press(beside(centre, "right"));
    await thumb.push("up", 5);
    await arcade.expectActionsToStay([]);
    for (const direction of DIRECTION_NAMES) {
      await thumb.push(direction, 30);
      await arcade.expectActions([direction]);
    }
    await thumb.moveTo(await centreOf(fire));
    await arcade.expectActions(["right"]);
    await thumb.lift();
    await arcade.expectActions([]);
  });

  for (const stickKind of ["fixed", "pad"] as const) {
    await test.step(`a ${stickKind} stick steers from its own centre`, async () => {
      await arcade.prefer({ stickKind });
      const thumb = await thumbs.press(beside(centre, "left", 30));
      await arcade.expectActions(["left"]);
      for (const direction of DIRECTION_NAMES) {
        await thumb.moveTo(beside(centre, direction));
        await arcade.expectActions([direction]);
      }
      await thumb.moveTo(centre);
      await arcade.expectActions([]);
      await thumb.moveTo(await centreOf(fire));
      await arcade.expectActions(["right"]);
      await thumb.lift();
      await arcade.expectActions([]);
    });
  }

  await test.step("a button shows that it is pressed, and stays so if the finger slips", async () => {
    const thumb = await thumbs.press(fire);
    await expect(fire).toHaveAttribute("data-pressed");
    await thumb.moveTo(centre);
    await arcade.expectActionsToStay(["fire"]);
    await thumb.lift();
    await expect(fire).not.toHaveAttribute("data-pressed");
  });

  await test.step("dragging and pinching neither scroll, zoom nor select", async () => {
    const field = await centreOf(page.locator("[data-playfield]"));
    const first = await thumbs.press(beside(field, "up", 20));
    const second = await thumbs.press(beside(field, "down", 20));
    for (const distance of [30, 60, 90]) {
      await first.push("up", distance);
      await second.push("down", distance);
    }
    await thumbs.liftAll();
    const view = await page.evaluate(() => ({
      scale: visualViewport?.scale,
      scrolled: scrollX + scrollY,
      selected: String(getSelection()),
      opensMenu: document
        .querySelector("[data-playfield]")
        ?.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    }));
    expect(view).toEqual({ scale: 1, scrolled: 0, selected: "", opensMenu: false });
  });

  await test.step("the left-handed layout swaps stick and button", async () => {
    await arcade.prefer({ leftHanded: true });
    expect((await centreOf(stick)).x).toBeGreaterThan((await centreOf(fire)).x);
    await thumbs.steer(stick, "down");
    await arcade.expectActions(["down"]);
  });
});
