/** What happens to a phone in the middle of play: it is turned, or loses its graphics or network. */

import type { Arcade } from "./arcade.ts";
import { resize } from "./measure.ts";
import type { Site } from "./site.ts";

export async function turn(arcade: Arcade): Promise<void> {
  const { width = 0, height = 0 } = arcade.page.viewportSize() ?? {};
  // A window that fills the screen cannot be given a size.
  await arcade.page.evaluate(() => document.exitFullscreen().catch(() => undefined));
  await resize(arcade, { width: height, height: width });
}

/** Takes the WebGL context from the stage, if it is showing. */
export function loseGraphics({ page }: Arcade): Promise<void> {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>("[data-playfield], .demo canvas");
    canvas?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
}

/** Turns the device, which must pause the round, and continues by touch. */
export async function rotate(arcade: Arcade): Promise<void> {
  await turn(arcade);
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
