/** Devices in an online round. */

import { expect } from "@playwright/test";
import { type Arcade, eventually } from "./arcade.ts";
import { enterRoom, openRoom } from "./lobby.ts";
import { stored } from "./storage.ts";

/** A round in which nothing ends for minutes, whoever plays. */
export const CALM = "#/woods/host?level=1&seed=7&difficulty=easy";

export function roomOf({ page }: Arcade) {
  return page.evaluate(() => window.arcade?.room());
}

export async function startRound(host: Arcade, ...others: Arcade[]): Promise<void> {
  await host.control("start-round").click();
  for (const device of [host, ...others]) await expectPlaying(device);
}

/** The round may be over by the time that a slow machine looks. */
async function expectPlaying(device: Arcade): Promise<void> {
  await eventually(async () => (await device.inspect())?.tick ?? 0, "tick").toBeGreaterThan(0);
}

/** Returns the room's code. */
export async function playTogether(host: Arcade, guest: Arcade, address = CALM): Promise<string> {
  const code = await openRoom(host, address);
  await enterRoom(guest, code);
  await startRound(host, guest);
  return code;
}

export async function confirmMore(device: Arcade, ticks = 30): Promise<number> {
  const confirmed = async () => (await roomOf(device))?.confirmedTick ?? 0;
  await eventually(confirmed, "confirmed tick").toBeGreaterThan((await confirmed()) + ticks);
  return confirmed();
}

/** Holds a key on one device until another plays it in this seat. */
export async function expectControl(player: Arcade, seat: number, witness: Arcade): Promise<void> {
  const { keyboard } = player.page;
  const seen = async () => (await witness.inspect())?.actions[seat];
  await eventually(async () => {
    // A round that is still loading or counting down would miss a single press.
    for (const key of ["a", "w"]) await keyboard.down(key);
    return seen();
  }, "the seat's actions").toEqual(["left", "jump"]);
  for (const key of ["a", "w"]) await keyboard.up(key);
  await eventually(seen, "the seat's actions").toEqual([]);
}

export async function finishedReplay(device: Arcade) {
  await device.page.locator("dialog.result").waitFor({ timeout: 200_000 });
  const finished = (await stored(device)).rounds.filter(({ replay }) => replay.result);
  expect(finished).toHaveLength(1);
  return finished[0].replay;
}

/** Pauses, and waits until all show one state. */
export async function expectOneState(pauser: Arcade, ...others: Arcade[]): Promise<void> {
  await pauser.pause();
  await eventually(async () => {
    const rounds = await Promise.all([pauser, ...others].map((device) => device.inspect()));
    return new Set(rounds.map((round) => JSON.stringify(round))).size;
  }, "different states").toBe(1);
}
