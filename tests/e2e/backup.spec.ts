import { SOLO, wonRound } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { loadBackup, openReplay, saveFile } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { backupSuspendedAt } from "./rig/recordings.ts";
import { type Stored, stored } from "./rig/storage.ts";

test.use(DESKTOP);

/** A saved state stays on its own device: the replay rebuilds it. */
function portable({ rounds, progress, local }: Stored) {
  const settings = Object.values(local).map((text) => JSON.parse(text));
  return {
    rounds: rounds.map(({ savedState: _savedState, ...round }) => round),
    progress,
    settings,
  };
}

test("one file moves settings, progress, replays and a suspended round to a fresh profile", async ({
  arcade,
  page,
  newDevice,
}) => {
  const { text, replay } = await wonRound();
  await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 1));
  await page.getByLabel("Player 1: nickname").fill("Ada");
  await arcade.open("#/tanks/continue?round=suspended");
  await arcade.button("Continue").click();
  await arcade.dialog("Victory!").waitFor();
  await openReplay(arcade, "tanks", text);
  await arcade.button("Close").click();
  await arcade.heading("Replays").waitFor();
  await arcade.play(SOLO);
  await arcade.runFor(5);
  const left = await arcade.pause();

  await arcade.open("#/settings");
  await eventually(async () => (await stored(arcade)).rounds).toHaveLength(4);
  const backup = await saveFile(arcade, "Save a backup");
  const owned = portable(await stored(arcade));
  expect(owned.progress).toHaveLength(1);
  await page.close();

  const fresh = await newDevice();
  await loadBackup(fresh, backup);
  await expect(fresh.page.getByLabel("Player 1: nickname")).toHaveValue("Ada");
  expect(portable(await stored(fresh))).toEqual(owned);
  await fresh.button("Back").click();
  await expect(fresh.button(/^Tank Battle/)).toContainText("1/20");
  await fresh.button(/^Tank Battle/).click();
  await fresh.button(/^Continue · Level 1/).click();
  await eventually(() => fresh.inspect()).toEqual(left);
});
