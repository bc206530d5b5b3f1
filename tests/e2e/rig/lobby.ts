/** Getting devices into a room. */

import type { Arcade } from "./arcade.ts";

async function arrive({ page }: Arcade): Promise<string> {
  await page.locator(".lobby").waitFor();
  return page.evaluate(async () => (await window.arcade.room())?.code ?? "");
}

/** Returns the room's code. */
export async function openRoom(host: Arcade, address = "#/tanks/host?level=5&seed=7") {
  await host.open(address);
  return arrive(host);
}

export async function enterRoom(guest: Arcade, code: string, query = ""): Promise<void> {
  await guest.open(`#/join/${code}${query}`);
  await arrive(guest);
}

/** Loses tank level 5 from the first seat, and waits for the result. */
export async function shootOwnEagle(arcade: Arcade): Promise<void> {
  const { keyboard } = arcade.page;
  await arcade.expectStatus("playing");
  for (const key of ["d", "Space"]) await keyboard.down(key);
  await arcade.page.locator("dialog.result").waitFor();
  for (const key of ["d", "Space"]) await keyboard.up(key);
}
