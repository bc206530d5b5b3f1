import { DIRECTION_NAMES } from "../../src/shared/actions.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { Gamepad } from "./rig/gamepad.ts";
import { centreOf, type Thumb } from "./rig/thumbs.ts";

const FOUR = "#/tanks/play?players=4&level=1&seed=7&difficulty=easy";
const SEATS = ["p1", "p2", "p3", "p4"];

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 900, height: 600 } });

  test("eight fingers at once all count, and neither pause nor zoom", async ({
    arcade,
    page,
    thumbs,
  }) => {
    await arcade.play(FOUR);
    const field = await centreOf(page.locator("[data-playfield]"));
    const corners: number[][] = [];
    const sticks: Thumb[] = [];
    const buttons: Thumb[] = [];
    for (const [seat, name] of SEATS.entries()) {
      const { x, y } = await centreOf(arcade.control(`${name}-stick`));
      corners.push([Math.sign(x - field.x), Math.sign(y - field.y)]);
      sticks.push(await thumbs.steer(arcade.control(`${name}-stick`), DIRECTION_NAMES[seat]));
      buttons.push(await thumbs.press(arcade.control(`${name}-fire`)));
    }
    expect(corners).toEqual([
      [-1, 1],
      [1, 1],
      [-1, -1],
      [1, -1],
    ]);
    await arcade.expectActions(...DIRECTION_NAMES.map((direction) => [direction, "fire"]));

    await buttons[2].lift();
    await sticks[3].lift();
    await sticks[1].push("left");
    // A thumb that slides off its button and lifts on Pause has not tapped it.
    await buttons[1].moveTo(await centreOf(arcade.control("pause")));
    await buttons[1].lift();
    const held = [[DIRECTION_NAMES[0], "fire"], ["left"], [DIRECTION_NAMES[2]], ["fire"]];
    await arcade.expectActions(...held);
    await arcade.expectActionsToStay(...held);

    await thumbs.liftAll();
    await arcade.expectActions([], [], [], []);
    await arcade.expectStatus("playing");
    expect(await page.evaluate(() => [visualViewport?.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  });
});

test.describe("on a phone", () => {
  test("four on touch are told that it is too small, and can go on with keys", async ({
    arcade,
    page,
  }) => {
    await arcade.open(FOUR);
    await expect(arcade.dialog("Screen too small")).toContainText("Keys and gamepads also work");
    await arcade.expectStatus("paused");
    await arcade.button("Continue").click();
    await arcade.expectStatus("playing");
    for (const key of ["KeyA", "ArrowUp", "KeyL", "KeyV"]) await page.keyboard.down(key);
    await arcade.expectActions(["left"], ["up"], ["right"], ["fire"]);

    await arcade.control("pause").click();
    await arcade.button("Use phones as controllers").click();
    await eventually(() => arcade.address).toMatch(/^#\/tanks\/host\?.*players=4.*&as=screen$/);
  });

  test("those who joined with keys or a pad have no stick, until they need one", async ({
    arcade,
    page,
    thumbs,
  }) => {
    const claims = [{ kind: "pad", pad: 0 }, { kind: "touch" }, { kind: "keys", set: 0 }];
    await page.addInitScript(
      (text) => sessionStorage.setItem("pocket-arcade.claims", text),
      JSON.stringify(claims),
    );
    await arcade.play(FOUR.replace("players=4", "players=3"));
    const sticks = page.locator("[data-control$=-stick]");
    await expect(sticks).toHaveCount(2);
    const pad = await Gamepad.plugIn(arcade);
    await expect(sticks).toHaveCount(1);

    await pad.hold("up");
    await thumbs.steer(arcade.control("p2-stick"), "right");
    await page.keyboard.down("KeyA");
    await arcade.expectActions(["up"], ["right"], ["left"]);

    await thumbs.liftAll();
    await pad.unplug();
    await arcade.expectStatus("paused");
    await expect(arcade.control("p1-stick")).toBeAttached();
    await pad.wake();
    await arcade.button("Touch controls for all").click();
    await expect(arcade.control("p3-stick")).toBeAttached();
  });
});
