import { pictureOf, playedMap, pointAt, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { placeOf, tapCell } from "../games/towers/e2e/rig.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { fitCrank } from "./rig/crank.ts";
import { turn } from "./rig/device.ts";
import { expect, test } from "./rig/fixtures.ts";
import { MATCH, ROUNDS } from "./rig/games.ts";
import { centreOf } from "./rig/thumbs.ts";

/** Milliseconds. Kaboom skips a frame in which no time at all has passed. */
const INSTANT = 0.001;

/** Shows frames of these lengths in milliseconds, and counts the ticks that they bring. */
function ticksIn({ page }: Arcade, frames: number[], rate: number): Promise<number> {
  return page.evaluate(
    async ({ frames, rate, instant }) => {
      const tickNow = async () => (await window.arcade.inspect()).tick;
      window.showFrame(instant);
      const first = await tickNow();
      let seconds = 0;
      for (const milliseconds of frames) {
        window.showFrame(milliseconds);
        seconds += Math.min(milliseconds, 100) / 1000;
        // The workers get as long as they need, so a game that runs slow never ends this loop.
        while ((await tickNow()) - first < Math.floor(seconds * rate) - 1) {
          window.showFrame(instant);
        }
      }
      return (await tickNow()) - first;
    },
    { frames, rate, instant: INSTANT },
  );
}

test("fast and slow games keep their speed on any display, and a stall brings no burst", async ({
  arcade,
}) => {
  await fitCrank(arcade);
  for (const [game, address, rate, seconds] of [
    ["muncher", ROUNDS.muncher, 60, 1 / 6],
    ["arena", MATCH, 5, 2 / 3],
  ]) {
    await arcade.enter(game, address);
    await arcade.page.locator("[data-playfield]").waitFor();
    for (const hertz of [30, 60, 90, 120, 144]) {
      const frames = Array(Math.round(hertz * seconds)).fill(1000 / hertz);
      const ticks = await ticksIn(arcade, frames, rate);
      expect(Math.abs(ticks - rate * seconds), `${game} at ${hertz} Hz`).toBeLessThanOrEqual(2);
    }
    expect(await ticksIn(arcade, [30_000, INSTANT, INSTANT], rate)).toBeLessThanOrEqual(
      rate / 10 + 2,
    );
  }
});

test("a tap lands under the finger on a field that is turned, enlarged or fills the screen", async ({
  arcade,
  context,
  page,
  thumbs,
}) => {
  const devTools = await context.newCDPSession(page);
  await test.step("the map editor", async () => {
    await startOpenField(arcade);
    await thumbs.tap(await pointAt(arcade, [1, 3]));
    await turn(arcade);
    await thumbs.tap(await pointAt(arcade, [9, 3]));

    // A canvas whose graphics were lost comes back blank.
    const picture = await pictureOf(arcade);
    await page.locator(".map-field canvas").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    expect((await pictureOf(arcade)) === picture).toBe(true);
    await arcade.button("Play this map").tap();
    expect((await playedMap(arcade)).walls[3]).toBe(".f.......f...");
  });

  await test.step("a round undoes the zoom of a pinched menu", async () => {
    const zoom = () => page.evaluate(() => visualViewport.scale);
    await arcade.open("#/towers/rules");
    await arcade.expectStatus(null);
    await devTools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await eventually(zoom).toBe(2);
    await arcade.enter("towers", ROUNDS.towers);
    await eventually(zoom).toBe(1);
    await expect(page.locator("meta[content*=maximum-scale]")).toHaveCount(0);
  });

  await test.step("Tower Defense", async () => {
    await arcade.pause();
    await arcade.button("Full screen").tap();
    await page.locator(":fullscreen").waitFor();
    const screen = { width: 400, height: 720, deviceScaleFactor: 2, mobile: true };
    await devTools.send("Emulation.setDeviceMetricsOverride", screen);
    const isUpright = (canvas) => canvas.height > canvas.width;
    await eventually(() => page.locator("[data-playfield]").evaluate(isUpright)).toBe(true);
    await arcade.resume();
    const finger = await placeOf(arcade, 11);
    await tapCell(arcade, thumbs, 11);
    const mark = await centreOf(page.locator(".tower-field .cell"));
    expect(Math.hypot(mark.x - finger.x, mark.y - finger.y)).toBeLessThan(2);
  });
});
