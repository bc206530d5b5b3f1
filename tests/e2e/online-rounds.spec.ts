import { modeOf } from "../../src/games/modes.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { allowsPair, PROFILES } from "../games/profiles.ts";
import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { enterRoom, openRoom, shootOwnEagle } from "./rig/lobby.ts";
import {
  CALM,
  confirmMore,
  expectControl,
  expectOneState,
  finishedReplay,
  playTogether,
  roomOf,
  startRound,
} from "./rig/online.ts";
import { rerunInNode } from "./rig/recordings.ts";
import { stored } from "./rig/storage.ts";

for (const game of GAME_IDS.filter(allowsPair)) {
  const { query, keys = [], taps = [], isLong } = PROFILES[game].shortRound;
  test(`two devices play ${game} to one result${isLong ? " @long" : ""}`, async ({
    arcade,
    newDevice,
  }) => {
    const host = await newDevice();
    await enterRoom(arcade, await openRoom(host, `#/${game}/host?${query}`));
    await host.control("start-round").click();
    // From the countdown on, so that even the shortest round has the keys.
    await eventually(async () => {
      for (const key of keys) await host.page.keyboard.down(key);
      return (await host.inspect())?.tick ?? 0;
    }).toBeGreaterThan(0);
    for (const control of taps) await arcade.control(control).tap();

    const replay = await finishedReplay(arcade);
    expect(await finishedReplay(host)).toEqual(replay);
    expect(replay.seats.map(({ computer }) => computer)).toEqual([false, false]);
    expect(replay.tracks.flatMap(({ lists }) => lists.flat())).not.toEqual([]);
    const { state } = await rerunInNode(replay);
    const hasRecords = modeOf(game, replay.setup.mode).records !== "none";
    for (const device of [arcade, host]) {
      expect((await device.round()).state).toEqual(state);
      expect((await roomOf(device)).confirmedTick).toBe(replay.ticks);
      const { progress } = await stored(device);
      expect(progress).toMatchObject(hasRecords ? [{ game, team: 2 }] : []);
    }
  });
}

test("a spectator who arrives late sees the same round, and keeps its replay", async ({
  arcade,
  newDevice,
}) => {
  const [guest, spectator] = [await newDevice(), await newDevice()];
  const code = await playTogether(arcade, guest, "#/tanks/host?level=5&seed=7");
  await confirmMore(arcade, 60);
  await arcade.pause();
  await spectator.open(`#/join/${code}`);
  await spectator.dialog("Paused").waitFor();
  await spectator.resume();
  await expectOneState(spectator, arcade, guest);
  expect((await roomOf(spectator)).members.map(({ seats }) => seats)).toEqual([[0], [1], []]);
  await expect(spectator.page.locator(".zone")).toHaveCount(0);

  await arcade.resume();
  await shootOwnEagle(arcade);
  expect(await finishedReplay(spectator)).toEqual(await finishedReplay(guest));
  expect((await stored(spectator)).progress).toEqual([]);
});

test("a TV shows the round, and a phone with no playfield steers it", async ({
  arcade: phone,
  thumbs,
  newDevice,
}) => {
  const tv = await newDevice();
  await tv.page.setViewportSize({ width: 960, height: 540 });
  const code = await openRoom(tv, `${CALM}&players=1`);
  await tv.button("Watch").click();
  await enterRoom(phone, code, "?as=controller");
  await startRound(tv, phone);
  await expect(tv.page.locator("canvas")).toBeVisible();
  await expect(phone.page.getByRole("img", { name: "Playfield" })).toHaveCount(0);
  await thumbs.steer(phone.control("p1-stick"), "right");
  await tv.expectActions(["right"]);
  await thumbs.liftAll();
  await expectOneState(phone, tv);
});

test("a guest's own controls steer the second seat, and all see who paused", async ({
  arcade,
  thumbs,
  newDevice,
}) => {
  const host = await newDevice();
  await playTogether(host, arcade);
  await thumbs.steer(arcade.control("p2-stick"), "left");
  await host.expectActions([], ["left"]);
  await thumbs.liftAll();
  await expectControl(host, 0, arcade);
  await expectOneState(arcade, host);
  await expect(host.dialog("Paused")).toContainText(/Player 2.? paused the game/);
  await host.resume();
  await confirmMore(arcade);
});

test("a controller draws the field while no other device shows the game", async ({
  arcade: phone,
  newDevice,
}) => {
  const code = await openRoom(phone, `${CALM}&players=1&as=controller`);
  await phone.page.getByText("No other device here shows the game").waitFor();
  await startRound(phone);
  const field = phone.page.getByRole("img", { name: "Playfield" });
  await expect(field).toBeVisible();
  const tv = await newDevice();
  await tv.open(`#/join/${code}?as=screen`);
  await expect(field).toHaveCount(0);
  await tv.page.close();
  await expect(field.locator("canvas")).toBeVisible({ timeout: 30_000 });
});

test("four race for a TV from two devices and the computer, and all keep one tally @long", async ({
  arcade,
  newDevice,
}) => {
  const [television, tablet] = [await newDevice(), await newDevice()];
  await television.page.setViewportSize({ width: 1920, height: 1080 });
  const seats = "seats=person,person,person,computer";
  const code = await openRoom(television, `#/muncher/host?mode=orchard&${seats}&as=screen`);
  await enterRoom(arcade, code, "?as=controller");
  await enterRoom(tablet, code);
  const people = tablet.page.getByRole("group", { name: "Players on this device" });
  await people.getByRole("button", { name: "2" }).click();
  await startRound(television, arcade, tablet);
  for (const seat of ["p2", "p3"]) await expect(tablet.control(`${seat}-stick`)).toBeVisible();
  const names = television.page.locator(".player-panel bdi span");
  await expect(names).toHaveCount(4);
  for (const name of await names.all()) await expect(name).toBeInViewport({ ratio: 0.8 });

  const replay = await finishedReplay(arcade);
  expect(await finishedReplay(tablet)).toEqual(replay);
  expect(replay.seats.map(({ computer }) => computer)).toEqual([false, false, false, true]);
  await expect(television.dialog(/Computer.* wins!/)).toBeVisible();
  await television.button("Lobby").click();
  for (const { page } of [television, arcade, tablet]) {
    await expect(page.getByRole("row").nth(1)).toHaveText("Computer13");
  }
});
