/** What a result says and records is what the player did. */

import { codeOf, newBot } from "../games/arena/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { loadBackup, openReplay } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { backupOf, backupSuspendedAt, recordDemo } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

test.use(DESKTOP);

const PARTNER = [
  { name: "", computer: false },
  { name: "", computer: true },
];

/** Plays the last tick of the autopilot's round, as the player's own with these changes. */
async function finish(arcade, { replay }, changes = {}) {
  await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 1, changes));
  await arcade.open(`#/${replay.game}/continue?round=suspended`);
  await arcade.button("Continue").click();
  await arcade.button("Replay").waitFor();
}

const latestRound = async (arcade) =>
  (await stored(arcade)).rounds.toSorted((a, b) => b.savedAt - a.savedAt)[0];

test("a win with the computer gives no medal, and its run goes on", async ({ arcade }) => {
  await finish(arcade, await recordDemo("tanks", 1, 1, "--players", "2"), { seats: PARTNER });
  await expect(arcade.dialog("Victory!")).toContainText("with the computer, so it sets no record");
  expect((await stored(arcade)).progress).toEqual([]);
  await arcade.button("Next level").click();
  await eventually(() => arcade.inspect()).toMatchObject({ state: { setup: { level: 2 } } });
});

test("two people's win shows as theirs, and not as a record of one", async ({ arcade }) => {
  await finish(arcade, await recordDemo("tanks", 1, 1, "--players", "2"));
  await arcade.button("Menu").click();
  await arcade.button(/^Play Level 1/).waitFor();
  await arcade.button("2 players").click();
  await arcade.button(/^Play Level 2/).waitFor();
});

test("a race in the Orchard is listed by its winner and scores, and is no level won", async ({
  arcade,
}) => {
  const race = await recordDemo("muncher", 1, 1, "--mode", "orchard", "--players", "2");
  await finish(arcade, race, { seats: PARTNER });
  await arcade.open("#/muncher/replays");
  await expect(arcade.button(/^Orchard/)).toHaveText([/^Orchard · .+ won · \d+\u00a0: \d+/]);
  expect((await stored(arcade)).progress).toEqual([]);
});

test("a round that was taken over shows no best", async ({ arcade, page }) => {
  await finish(arcade, await recordDemo("woods", 1, 1), { practice: true });
  await expect(page.getByRole("dialog")).toContainText("Time");
  await expect(page.getByRole("dialog")).not.toContainText("Best");
});

test("a take-over's next level is practice, with its hearts, and a locked level stays so", async ({
  arcade,
}) => {
  const demo = await recordDemo("towers", 1, 1);
  await finish(arcade, demo, { practice: true });
  const { hearts } = (await arcade.round()).state;
  await arcade.button("Next level").click();
  await eventually(() => arcade.inspect()).toMatchObject({
    state: { setup: { level: 2, carry: { hearts, score: demo.replay.result.score } } },
  });
  await arcade.pause();
  await arcade.button("Restart").click();
  await arcade.expectStatus("playing");
  await arcade.pause();
  await expect(arcade.dialog("Paused")).toContainText("sets no record");
});

test("a take-over that is played again from its start is a real round", async ({ arcade }) => {
  await openReplay(arcade, "tanks", (await recordDemo("tanks", 1, 1)).text);
  await arcade.runUntil(2);
  await arcade.button("Take over from here").click();
  await arcade.button("Restart").click();
  await arcade.expectStatus("playing");
  await eventually(() => latestRound(arcade)).toMatchObject({ replay: { practice: false } });
});

test("the woods restart from the level's start or from the latest lantern", async ({ arcade }) => {
  const { replay } = await recordDemo("woods", 1, 1);
  await loadBackup(arcade, await backupSuspendedAt(replay, replay.ticks - 240));
  await arcade.open("#/woods/continue?round=suspended");
  await arcade.expectStatus("paused");
  const { checkpoint } = (await arcade.round()).state;
  expect(checkpoint).not.toBeNull();
  for (const [button, expected] of [
    ["Restart at the lantern", checkpoint],
    ["Restart level", null],
  ]) {
    await arcade.button(button).press("Enter");
    await arcade.expectStatus("playing");
    expect((await arcade.pause()).state.setup.attempt.checkpoint).toBe(expected);
  }
});

test("bot tests keep one place, and a rematch runs the bot's latest code", async ({ arcade }) => {
  await newBot(arcade, "this.up();");
  const editor = arcade.address;
  const tests = async () => (await stored(arcade)).rounds.map(({ sources }) => sources[0]);
  for (const ending of ["//a", "//b"]) {
    await codeOf(arcade).press("End");
    await codeOf(arcade).pressSequentially(ending);
    await arcade.button("Test").click();
    await arcade.runUntil(1);
    await eventually(tests).toEqual([expect.stringMatching(`${ending}$`)]);
    await arcade.pause();
    await arcade.open(editor);
  }
  await codeOf(arcade).press("End");
  await codeOf(arcade).pressSequentially("//c");
  await arcade.open("#/arena");
  await arcade.button(/^Continue · Match/).click();
  await arcade.button("Rematch").click();
  await eventually(tests).toContainEqual("this.up();//a//b//c");
});

test("the Daily menu moves on at midnight", async ({ arcade, page }) => {
  await page.clock.setFixedTime(Date.UTC(2027, 2, 4, 23, 59));
  await arcade.open("#/muncher");
  await arcade.button("Daily").click();
  await arcade.button("Play March 4").waitFor();
  await page.clock.setFixedTime(Date.UTC(2027, 2, 5));
  await arcade.button("Play March 5").waitFor();
});

test("a story that is read again from Levels starts no level, and a loss shows no best", async ({
  arcade,
}) => {
  const loss = {
    game: "tanks",
    difficulty: "normal",
    level: 1,
    won: false,
    score: 900,
    medals: [],
  };
  await loadBackup(arcade, backupOf({ progress: [loss] }));
  await arcade.open("#/tanks/levels");
  await expect(arcade.button(/^Level 1\b/)).not.toContainText("Best");
  await arcade.open("#/woods/levels");
  await arcade.button("Story").first().click();
  await arcade.button("Skip").click();
  await arcade.heading("Levels").waitFor();
  expect((await stored(arcade)).rounds).toEqual([]);
});
