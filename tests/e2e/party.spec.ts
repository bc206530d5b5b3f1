/** Joining a party, and its tally over rounds. */

import { type Arcade, eventually } from "./rig/arcade.ts";
import { crankTo, fitCrank } from "./rig/crank.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { Gamepad } from "./rig/gamepad.ts";

const seatsOn = ({ page }: Arcade) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem");

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("each person joins with a button, and then steers with that device", async ({ arcade }) => {
    const { keyboard } = arcade.page;
    await arcade.open("#/tanks/party");
    await expect(arcade.heading("Party")).toBeVisible();
    const pad = await Gamepad.plugIn(arcade);
    await pad.press("a");
    for (const key of ["Enter", "Enter", "KeyV"]) await keyboard.press(key);
    await arcade.button("Give a seat to the computer").click();
    await expect(seatsOn(arcade)).toContainText(["Gamepad 1", "↑ ← ↓ →", "T F G H", "Computer"]);

    await arcade.page.reload();
    await arcade.button(/^Play/).click();
    await arcade.expectStatus("playing");
    await (await Gamepad.plugIn(arcade)).hold("left");
    for (const key of ["ArrowUp", "KeyH"]) await keyboard.down(key);
    await eventually(async () => (await arcade.round()).actions.slice(0, 3)).toEqual([
      ["left"],
      ["up"],
      ["right"],
    ]);
  });
});

test("the tally adds up over a rematch and a reload, and can be started afresh", async ({
  arcade,
}) => {
  const { page } = arcade;
  const finishRace = async () => {
    await arcade.expectStatus("playing");
    await crankTo(arcade, Number.POSITIVE_INFINITY);
    await expect(arcade.dialog(/Computer.* wins!/)).toBeVisible();
  };
  await fitCrank(arcade);
  await arcade.open("#/muncher/party");
  await arcade.button("Give a seat to the computer").tap();
  await arcade.button("Orchard").tap();
  await arcade.button(/^Play/).tap();
  await finishRace();
  await arcade.button("Party").tap();

  await arcade.button("Tank Battle").tap();
  await arcade.control("rematch").tap();
  await finishRace();
  await page.reload();
  await arcade.button(/^Tally/).tap();
  const rows = page.getByRole("row");
  await expect(rows).toHaveText([/^2 rounds/, /^Computer.*22$/, "Player 100"]);

  await arcade.button("New tally").tap();
  await expect(rows).toHaveCount(0);
  await arcade.button("Undo").tap();
  await expect(rows).toHaveCount(3);
});
