import { PAIR, SOLO } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";

test.use(DESKTOP);

test("each player has a set of keys, read by place, and none sticks", async ({
  arcade,
  context,
  page,
  thumbs,
}) => {
  const { keyboard } = page;
  await arcade.play(PAIR);
  await expect(arcade.control("p1-stick")).toBeHidden();
  await expect(page.locator("kbd", { hasText: /^W$/ })).toBeVisible();

  const held = ["KeyW", "Space", "ArrowLeft", "Numpad0"];
  for (const key of held) await keyboard.down(key);
  await arcade.expectActions(["up", "fire"], ["left", "fire"]);

  await test.step("of two directions the later wins", async () => {
    await keyboard.down("KeyA");
    await arcade.expectActions(["left", "fire"], ["left", "fire"]);
    await keyboard.up("KeyA");
    await arcade.expectActions(["up", "fire"], ["left", "fire"]);
  });

  await test.step("a modifier pressed mid-hold leaves nothing held", async () => {
    await keyboard.down("Shift");
    for (const key of held) await keyboard.up(key);
    await keyboard.up("Shift");
    await arcade.expectActions([], []);
  });

  await test.step("a Russian layout steers alike, and the hint shows its letter", async () => {
    const devTools = await context.newCDPSession(page);
    await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "ц" });
    await arcade.expectActions(["up"], []);
    await expect(page.locator("kbd", { hasText: "Ц" })).toBeVisible();
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyW", key: "Ц" });
    await arcade.expectActions([], []);
  });

  await test.step("P pauses and resumes", async () => {
    await keyboard.press("KeyP");
    await expect(arcade.dialog("Paused")).toBeVisible();
    await arcade.expectStandstill();
    await keyboard.press("KeyP");
    await arcade.expectStatus("playing");
  });

  await test.step("a fire key that is still held does not press the dialog's button", async () => {
    await keyboard.down("Enter");
    await keyboard.press("Escape");
    await expect(arcade.dialog("Leave this round?")).toBeVisible();
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await arcade.expectStandstill();
    await expect(arcade.button("Cancel")).toBeFocused();
    await keyboard.press("Enter");
    await arcade.expectStatus("playing");
    await arcade.expectActionsToStay([], []);
  });

  await test.step("touch controls appear at the first touch", async () => {
    await thumbs.tap(page.locator("[data-playfield]"));
    await expect(arcade.control("p2-stick")).toBeVisible();
  });

  await test.step("Escape asks, and To menu leaves", async () => {
    await keyboard.press("Escape");
    await arcade.expectStatus("paused");
    await keyboard.press("ArrowRight");
    await expect(arcade.button("To menu")).toBeFocused();
    await keyboard.press("Enter");
    await eventually(() => arcade.address).toBe("#/tanks");
  });
});

test("a clash of keys is shown and resolved, and typing never steers", async ({ arcade, page }) => {
  const { keyboard } = page;
  await arcade.play(SOLO);

  await test.step("alone, both sets work", async () => {
    for (const key of ["ArrowLeft", "Space"]) await keyboard.down(key);
    await arcade.expectActions(["left", "fire"]);
    for (const key of ["ArrowLeft", "Space"]) await keyboard.up(key);
  });

  await arcade.pause();
  await arcade.button("Settings").click();
  await page.getByLabel("Player 1: nickname").pressSequentially("wasp p");
  await expect(page.getByLabel("Player 1: nickname")).toHaveValue("wasp p");

  await arcade.button("Player 1: Up: W").click();
  await keyboard.press("KeyO");
  await arcade.button("Player 1: Fire: Space").click();
  await keyboard.press("KeyP");
  await expect(arcade.dialog("That key is taken")).toContainText("P already belongs to “Pause”");
  await arcade.button("Cancel").click();
  await arcade.button("Player 1: Fire: Space").click();
  await keyboard.press("KeyA");
  await arcade.button("Swap").click();
  await expect(arcade.button("Player 1: Left: Space")).toBeVisible();

  await test.step("Escape gives up a rebinding, and then closes only the settings", async () => {
    await arcade.button("Player 1: Down: S").click();
    await keyboard.press("Escape");
    await expect(arcade.button("Player 1: Down: S")).toBeVisible();
    await keyboard.press("Escape");
    await expect(arcade.dialog("Settings")).toBeHidden();
    await expect(arcade.dialog("Paused")).toBeVisible();
  });

  await arcade.resume();
  await keyboard.down("KeyW");
  await arcade.expectActionsToStay([]);
  for (const key of ["KeyO", "KeyA"]) await keyboard.down(key);
  await arcade.expectActions(["up", "fire"]);
  await keyboard.down("Space");
  await arcade.expectActions(["left", "fire"]);
});
