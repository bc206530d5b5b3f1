import { stateOf, wonRound } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { loadBackup, saveFile } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { menuFaults } from "./rig/measure.ts";
import { backupSuspendedAt, rerunInNode, verifyInNode } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

test("touch leads from the home screen to a result, whose replay verifies in Node", async ({
  arcade,
  page,
  thumbs,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // The menus pick a seed at random.
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48_271) % 0x7fff_ffff;
      return state / 0x7fff_ffff;
    };
  });
  await arcade.open();
  await arcade.button(/^Tank Battle/).tap();
  await arcade.button("Levels").tap();
  await expect(arcade.button(/^Level \d+/)).toHaveCount(20);
  await arcade.button(/^Level 5\b/).tap();
  await arcade.expectStatus("playing");
  const { setup } = await stateOf(arcade);

  await test.step("shooting one's own eagle loses", async () => {
    await thumbs.steer(arcade.control("p1-stick"), "right");
    await thumbs.press(arcade.control("p1-fire"));
    await expect(arcade.dialog("Defeat")).toContainText("You shot the eagle");
    await thumbs.liftAll();
  });
  const end = await arcade.round();
  expect(end.status).toBe("lost");
  await expect(arcade.button("Next level")).toBeHidden();
  expect(await menuFaults(arcade)).toEqual([]);

  await arcade.button("Retry").tap();
  await arcade.expectStatus("playing");
  await arcade.expectActionsToStay([]);
  expect(await stateOf(arcade)).toMatchObject({ setup, eagleStands: true });

  await arcade.control("pause").tap();
  await arcade.button("To menu").tap();
  await arcade.button("Replays").tap();
  await arcade.button(/^Level 5 · Lost/).tap();
  await arcade.button("Share").tap();
  const file = await saveFile(arcade, "Save as a file");
  expect(await verifyInNode(file)).toMatchObject({
    verified: true,
    outcome: "lost",
    ticks: end.tick,
  });
  expect((await rerunInNode(JSON.parse(file))).state).toEqual(end.state);
});

test("a win is recorded, and the next level waits with lives, tier and score", async ({
  arcade,
}) => {
  const { replay } = await wonRound();
  const score = replay.result?.score;
  await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 10));
  await arcade.button("Back").tap();
  await arcade.button(/^Continue · Level 1/).tap();
  await arcade.button("Continue").tap();
  await expect(arcade.dialog("Victory!")).toContainText(score?.toLocaleString("en") ?? "");
  await arcade.expectStatus("won");
  expect(await menuFaults(arcade)).toEqual([]);
  const carry = (await stateOf(arcade)).players.map(({ lives, tier }) => ({ lives, tier, score }));
  await eventually(() => stored(arcade)).toMatchObject({
    progress: [{ game: "tanks", level: 1, won: true, score }],
  });
  const { rounds } = await stored(arcade);
  expect(rounds.toSorted((a, b) => a.shelf.localeCompare(b.shelf))).toMatchObject([
    { shelf: "played" },
    { shelf: "suspended", replay: { ticks: 0, setup: { level: 2, carry } } },
  ]);

  await arcade.button("Next level").tap();
  await arcade.expectStatus("playing");
  expect((await stateOf(arcade)).setup).toMatchObject({ level: 2, carry });

  await test.step("starting again reuses the carry", async () => {
    await arcade.pause();
    await arcade.button("Restart").tap();
    await arcade.expectStatus("playing");
    expect((await stateOf(arcade)).setup).toMatchObject({ level: 2, carry });
  });

  await test.step("the menu offers the next level, and starts it fresh", async () => {
    await arcade.pause();
    await arcade.button("To menu").tap();
    await arcade.button("Play Level 2 · from the start").tap();
    await arcade.expectStatus("playing");
    expect((await stateOf(arcade)).setup).toMatchObject({ carry: [{ tier: 1, score: 0 }] });
  });
});
