import { stateOf, wonRound } from "../games/tanks/e2e/rig.ts";
import { eventually } from "./rig/arcade.ts";
import { openReplay } from "./rig/files.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { rerunInNode } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

test.use(DESKTOP);

test("a round recorded in Node can be paused, scrubbed, sped up and taken over", async ({
  arcade,
  page,
}) => {
  const { text, replay } = await wonRound();
  const lastSecond = Math.ceil(replay.ticks / 60);
  const scrubTo = async (second: number) => {
    await page.getByRole("slider", { name: "Position" }).fill(String(second));
    await eventually(async () => (await arcade.round()).tick).toBe(second * 60);
  };
  await openReplay(arcade, "tanks", text);
  await arcade.runFor(5);
  await arcade.pause();
  await arcade.expectStandstill();

  await test.step("scrubbing either way finds the state that Node finds", async () => {
    for (const second of [31, 7]) {
      await scrubTo(second);
      expect(await stateOf(arcade)).toEqual((await rerunInNode(replay, second * 60)).state);
    }
  });

  await test.step("at four times the speed it ends exactly as recorded", async () => {
    await scrubTo(lastSecond - 3);
    await arcade.button("Speed ×1").click();
    await arcade.button("Speed ×2").click();
    await expect(arcade.button("Speed ×4")).toBeVisible();
    await arcade.button("Play").click();
    await arcade.expectStatus("won");
    expect(await stateOf(arcade)).toEqual((await rerunInNode(replay)).state);
    await expect(arcade.button("Take over from here")).toBeDisabled();
  });

  await test.step("a round that was taken over is live, and sets no record", async () => {
    await scrubTo(lastSecond - 2);
    const moment = await stateOf(arcade);
    await arcade.button("Take over from here").click();
    await arcade.dialog("Paused").waitFor();
    expect(await stateOf(arcade)).toEqual(moment);
    await arcade.button("Continue").click();
    await page.keyboard.down("KeyA");
    await expect(arcade.dialog("Victory!")).toContainText("sets no record");
    const shelves = async () => (await stored(arcade)).rounds.map(({ shelf }) => shelf).sort();
    await eventually(shelves).toEqual(["played", "received", "suspended"]);
    const { progress, rounds } = await stored(arcade);
    expect(progress).toEqual([]);
    const taken = rounds.find(({ shelf }) => shelf === "played")?.replay;
    expect(taken).toMatchObject({ practice: true, seats: [{ computer: false }] });
    expect(taken?.tracks).not.toEqual(replay.tracks);
  });
});
