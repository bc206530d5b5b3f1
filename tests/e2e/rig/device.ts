/** What happens to a phone in the middle of play: it is turned, or loses the network. */

import type { Arcade } from "./arcade.ts";
import { resize } from "./measure.ts";
import type { Site } from "./site.ts";

/** Turns the device, which must pause the round, and continues by touch. */
export async function rotate(arcade: Arcade): Promise<void> {
  const { width = 0, height = 0 } = arcade.page.viewportSize() ?? {};
  await resize(arcade, { width: height, height: width });
  await arcade.expectStatus("paused");
  await arcade.dialog("Paused").getByRole("button", { name: "Continue" }).tap();
  await arcade.expectStatus("playing");
}

/** Visits the home screen and leaves. From then on only the service worker has the arcade. */
export async function visitThenGoOffline(arcade: Arcade, site: Site): Promise<void> {
  const { page } = arcade;
  await arcade.open();
  await page.getByText("Ready offline").waitFor();
  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
}
