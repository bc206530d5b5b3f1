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
} from "./rig/online.ts";
import { suspendedTicks } from "./rig/storage.ts";

const mindedMark = ({ page }) => page.getByRole("img", { name: /The computer is minding/ });

test("the relay is killed and restarted in mid-round, and nothing is lost", async ({
  arcade,
  newDevice,
  site,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest, "#/tanks/host?level=5&seed=7");
  await confirmMore(arcade);
  await site.relay.kill();
  for (const { page } of [arcade, guest]) await page.getByText("Reconnecting…").waitFor();
  // A picture with an address of its own could not be fetched if the site were gone too.
  await expect(guest.page.locator(".hold-up img")).toHaveAttribute("src", /^data:/);
  await site.relay.start();
  for (const device of [arcade, guest]) await confirmMore(device);
  await shootOwnEagle(arcade);
  expect(await finishedReplay(arcade)).toEqual(await finishedReplay(guest));
});

test("a dead socket is noticed, and its player is back in the same seat", async ({
  arcade,
  newDevice,
  site,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest);
  site.silenceSocketOf(guest.page.context());
  await expectControl(guest, 1, arcade);
  await expectOneState(arcade, guest);
});

test("after a reload, and after a killed tab, the same seat in the same round", async ({
  arcade,
  newDevice,
  newTab,
}) => {
  const guest = await newDevice();
  const code = await playTogether(arcade, guest);
  const reached = await confirmMore(arcade, 60);
  await arcade.page.reload();
  await expectControl(arcade, 0, guest);

  const profile = guest.page.context();
  await guest.kill();
  await mindedMark(arcade).waitFor();
  const reopened = await newTab(profile);
  await reopened.open(`#/join/${code}`);
  await expectControl(reopened, 1, arcade);
  expect((await roomOf(reopened)).confirmedTick).toBeGreaterThan(reached);
  await expectOneState(arcade, reopened);
});

test("a tab in the background is told of, and the other plays on", async ({
  arcade,
  newDevice,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest);
  await arcade.setHidden(true);
  await mindedMark(guest).waitFor();
  await guest.page.getByRole("img", { name: "Away" }).waitFor();
  await confirmMore(guest, 60);
  await arcade.setHidden(false);
  await expectControl(arcade, 0, guest);
  await expectOneState(guest, arcade);
});

test("a phone that is locked when the round starts catches up", async ({ arcade, newDevice }) => {
  const guest = await newDevice();
  await enterRoom(guest, await openRoom(arcade, CALM));
  await expect(arcade.control("start-round")).toBeEnabled();
  const devTools = await guest.page.context().newCDPSession(guest.page);
  await devTools.send("Debugger.enable");
  await devTools.send("Debugger.pause");
  await arcade.control("start-round").click();
  await mindedMark(arcade).waitFor();
  await confirmMore(arcade, 60);
  await devTools.send("Debugger.disable");
  await expectControl(guest, 1, arcade);
  await expectOneState(guest, arcade);
});

test("when the host leaves for good, the round goes on and the guest hosts", async ({
  arcade,
  newDevice,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest);
  await arcade.pause();
  await arcade.button("Leave").press("Enter");
  await arcade.dialog("Leave this room?").getByRole("button", { name: "Leave" }).press("Enter");
  await eventually(() => roomOf(arcade)).toBeNull();
  await expect(guest.dialog("Paused")).toContainText("has left the room.");
  await guest.resume();
  await mindedMark(guest).waitFor();
  await confirmMore(guest);
  expect((await roomOf(guest)).members).toEqual([{ name: "", seats: [1], connected: true }]);
  await guest.pause();
  await guest.button("Lobby").waitFor();
});

test("with the relay gone, one goes on with the computer and the other's round waits", async ({
  arcade,
  newDevice,
  site,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest);
  const reached = Math.min(await confirmMore(arcade, 60), await confirmMore(guest));
  await site.relay.kill();
  await guest.button("Go on with the computer").click();
  await guest.resume();
  await guest.runFor(30);
  await expectControl(guest, 1, guest);
  expect((await guest.round()).tick).toBeGreaterThan(reached);

  await arcade.button("Leave for now").click();
  await eventually(async () => (await suspendedTicks(arcade))[0]).toBeGreaterThanOrEqual(reached);
});

test("states that differ are reported and mended, and each device can save its log", async ({
  arcade,
  newDevice,
}) => {
  const guest = await newDevice();
  await playTogether(arcade, guest);
  // One wrong hash of the state, as a faulty engine would give.
  const [worker] = guest.page.workers();
  await worker.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (!value?.heroes) return stringify(value, ...rest);
      JSON.stringify = stringify;
      return "wrong";
    };
  });
  for (const { page } of [arcade, guest]) await page.getByText(/The devices disagreed/).waitFor();
  await expectOneState(arcade, guest);
  for (const device of [arcade, guest]) {
    const saved = device.page.waitForEvent("download");
    await device.dialog("Paused").getByRole("button", { name: "Save a bug report" }).click();
    const text = await (await (await saved).createReadStream()).toArray();
    const { desyncs, replay } = JSON.parse(text.join(""));
    expect(desyncs[0].ownHash).not.toBe(desyncs[0].theirHash);
    expect(replay.ticks).toBeGreaterThanOrEqual(desyncs[0].tick);
  }
});
