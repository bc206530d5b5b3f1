/** The campaign map, the armoury, and how acts end. */

import type { Arcade } from "../../../e2e/rig/arcade.ts";
import { chooseFile } from "../../../e2e/rig/files.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { Gamepad } from "../../../e2e/rig/gamepad.ts";
import { backupOf } from "../../../e2e/rig/recordings.ts";
import { goldUpTo } from "../records.ts";
import { aboutToWin, lastTickOf } from "./campaign-rig.ts";
import { SOLO, stateOf } from "./rig.ts";

async function restore(arcade: Arcade, backup: string): Promise<void> {
  await arcade.open("#/settings");
  await chooseFile(arcade, "Load a backup", backup);
  await arcade.page
    .getByText("Backup loaded. Its rounds, records, maps and bots were added to yours.")
    .waitFor();
}

async function win(arcade: Arcade, level: number): Promise<void> {
  await restore(arcade, await aboutToWin(level));
  await arcade.open(lastTickOf(level));
  await arcade.dialog("Paused").getByRole("button", { name: "Continue" }).tap();
}

test("the map opens where the player is, starts a trial, and is returned to", async ({
  arcade,
}) => {
  await restore(arcade, backupOf({ progress: goldUpTo(10) }));
  await arcade.open("#/towers");
  await arcade.button("Map").tap();
  await expect(arcade.button("11. The Snail Shell")).toBeInViewport();

  await arcade.button(/^12\. .*Sky Admiral/).tap();
  await expect(arcade.button("Play")).toHaveCount(0);
  await arcade.button("Close").tap();

  await arcade.button("11. The Snail Shell").tap();
  await arcade.page.getByText("New: Rally").waitFor();
  await arcade.button("Trial").tap();
  await expect(arcade.button("Win this level first")).toBeDisabled();
  await arcade.button("Close").tap();

  await arcade.button(/^2\. Crooked Orchard · Won · Bronze · Silver · Gold$/).tap();
  await arcade.button("Trial").tap();
  await arcade.page.getByText("Only these towers: Machine gun").waitFor();
  await arcade.button("Hard").tap();
  await arcade.button("Play").tap();
  await arcade.expectStatus("playing");
  const { setup } = await stateOf(arcade);
  expect(setup).toMatchObject({ level: 2, mode: "trial", difficulty: "hard" });

  await arcade.pause();
  await arcade.button("Map").tap();
  await expect(arcade.button(/^2\. /)).toBeInViewport();
});

test("until a level is won, Play says why it cannot start a trial", async ({ arcade }) => {
  await arcade.open("#/towers");
  await arcade.button("Trial").tap();
  await expect(arcade.button(/Win this level first/)).toBeDisabled();
  await arcade.button("Party").tap();
  await expect(arcade.button(/^Win this level first/)).toBeDisabled();
  await arcade.button("Campaign").tap();
  await expect(arcade.button(/^Play ?Tower Defense/)).toBeEnabled();
});

test("a gamepad starts a level from the map", async ({ arcade }) => {
  await arcade.open("#/towers/levels");
  await expect(arcade.button("1. The Long Meadow")).toBeFocused();
  const pad = await Gamepad.plugIn(arcade);
  await pad.press("a");
  await expect(arcade.button("Play")).toBeFocused();
  await pad.press("b");
  await expect(arcade.button("1. The Long Meadow")).toBeFocused();
  await pad.press("a");
  await pad.press("a");
  await arcade.expectStatus("playing");
});

test("ranks are bought, taken back, and carried in the setup", async ({ arcade, newTab }) => {
  await restore(arcade, backupOf({ progress: goldUpTo(2) }));
  await arcade.open("#/towers");
  await arcade.button(/^Armoury ?6 medals to spend$/).tap();
  await arcade.button(/^Cannon Range/).tap();
  await arcade.button(/^Cannon Price/).tap();
  await expect(arcade.button(/^Sniper Range/)).toBeDisabled();
  await arcade.button(/^Cannon Range/).tap();
  await arcade.button(/^Sniper Range/).tap();
  await arcade.page.getByText("4 medals to spend").waitFor();

  // A link starts its round while the medals are still being read.
  const linked = await newTab();
  await linked.play(SOLO);
  expect((await stateOf(linked)).setup.perks).toBe("0100000000");
});

test("ranks that no medals cover do not apply", async ({ arcade }) => {
  await arcade.open();
  await arcade.prefer({ gameOptions: { towers: { perks: "3333333333" } } });
  await arcade.play(`${SOLO}&perks=3333333333`);
  expect((await stateOf(arcade)).setup.perks).toBeUndefined();
});

test("an act ends on its own result, and ranks bought from there go into the next", async ({
  arcade,
}) => {
  await win(arcade, 4);
  await arcade.dialog("The fields are free!").getByText("Next land: Gull Coast").waitFor();
  await arcade.button(/medals to spend$/).tap();
  await arcade.button(/^Frost tower Range/).tap();
  await arcade.button("Back").tap();
  await arcade.button("Next level").tap();
  await arcade.expectStatus("playing");
  expect((await stateOf(arcade)).setup).toMatchObject({ level: 5, perks: "0001000000" });
});

test("the last level leads to the campaign's ending", async ({ arcade }) => {
  await win(arcade, 20);
  await arcade.dialog("The kingdom is safe!").waitFor();
  await arcade.button("The end").tap();
  await arcade.heading("The last tick").waitFor();
  await arcade.button("Next").tap();
  await arcade.button("Menu").tap();
  await arcade.button("Map").waitFor();
});
