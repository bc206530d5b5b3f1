import { type Arcade, eventually } from "./rig/arcade.ts";
import { loseGraphics, turn } from "./rig/device.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { MATCH, ROUNDS } from "./rig/games.ts";
import { stored, suspendedTicks } from "./rig/storage.ts";

test.use(DESKTOP);

const STOPPED = "The game stopped answering.";

/** Loses the graphics, and waits until a new canvas shows a picture. */
async function expectNewPicture(arcade: Arcade): Promise<void> {
  const field = arcade.page.locator("[data-playfield]");
  const lost = await field.elementHandle();
  await loseGraphics(arcade);
  await eventually(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
  const countColours = (source: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(source, 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
  };
  await eventually(() => field.evaluate(countColours)).toBeGreaterThan(8);
}

/** The simulation's worker always starts before the bots'. */
function breakRules({ page }: Arcade): Promise<void> {
  return page.workers()[0].evaluate(() => {
    Math.min = () => {
      throw new Error("A fault in the rules");
    };
  });
}

test.use({ paintsField: true });

test("in every game, lost graphics pause the round, and a worker that throws loses none of it", async ({
  arcade,
  page,
}) => {
  for (const [game, address] of Object.entries(ROUNDS)) {
    await test.step(game, async () => {
      await arcade.enter(game, address);
      await arcade.runUntil(2);
      await expectNewPicture(arcade);
      await arcade.expectStatus("paused");
      await arcade.resume();
      await arcade.runFor(1);
      await arcade.pause();

      await breakRules(arcade);
      await arcade.button("Continue").click();
      await expect(page.getByRole("alert")).toHaveText(STOPPED);
      expect(await arcade.inspect(), "for the bug report").toMatchObject({ game });
      const [saved] = await suspendedTicks(arcade);
      await arcade.button("Recover the round").click();
      await arcade.dialog("Paused").waitFor();
      expect(saved).toBeGreaterThan(2);
      expect(await arcade.inspect()).toMatchObject({ game, tick: saved });
    });
  }
  await arcade.resume();
  await arcade.runFor(5);
  await eventually(() => page.workers()).toHaveLength(1);
});

test("either worker, failing to load or going silent, gets a message and one-tap recovery", async ({
  arcade,
  page,
  site,
}) => {
  const alert = page.getByRole("alert");
  site.unreachable = /entry-.*\.js$/;
  await arcade.open(MATCH);
  await expect(alert).toHaveText(STOPPED);

  await test.step("the bots' engine does not arrive", async () => {
    site.unreachable = /\.wasm$/;
    await arcade.button("Try again").click();
    await expect(alert).toContainText("The sandbox that runs the bots");
    site.unreachable = null;
    await arcade.button("Recover the round").click();
    await arcade.runUntil(2);
  });

  await test.step("a match held in the debugger stays held, whatever befalls the phone", async () => {
    await arcade.button("Hold").click();
    await arcade.setHidden(true);
    await arcade.setHidden(false);
    await turn(arcade);
    await expectNewPicture(arcade);
    await arcade.expectStandstill();
    const { tick } = await arcade.round();
    await arcade.button("One tick on").click();
    await arcade.runUntil(tick + 1);
  });

  await test.step("the simulation hangs", async () => {
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => undefined;
    });
    await arcade.button("Play").click();
    await expect(alert).toHaveText(STOPPED);
    await arcade.button("Recover the round").click();
    await arcade.resume();
    await arcade.runFor(1);
    await eventually(() => page.workers()).toHaveLength(2);
  });
});

test("a round that is left while it loads never begins", async ({ arcade, page }) => {
  const slowArt = new Promise((resolve) => page.route(/\/woods-[\w-]{8}\.webp$/, resolve));
  await arcade.open(ROUNDS.woods);
  const art = await slowArt;
  await arcade.enter("towers", ROUNDS.towers);
  await art.continue();
  await art.request().response();
  await arcade.runFor(30);
  await arcade.pause();
  const games = async () => (await stored(arcade)).rounds.map(({ replay }) => replay.game);
  await eventually(games).toEqual(["towers"]);
});

test("with no WebGL, a message says so", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, options);
      },
    });
  });
  await arcade.open(ROUNDS.tanks);
  await expect(page.getByRole("alert")).toContainText("need WebGL");
});
