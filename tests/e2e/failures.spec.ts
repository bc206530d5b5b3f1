import { eventually } from "./rig/arcade.ts";
import { DESKTOP, expect, test } from "./rig/fixtures.ts";
import { suspendedTicks } from "./rig/storage.ts";
import { SOLO } from "./rig/tanks.ts";

test.use(DESKTOP);

test("a worker that fails to load or throws gets a message and one-tap recovery", async ({
  arcade,
  page,
  site,
}) => {
  site.unreachable = /entry-.*\.js$/;
  await arcade.open(SOLO);
  await expect(page.getByRole("alert")).toHaveText("The game stopped answering.");
  site.unreachable = null;
  await arcade.button("Try again").click();
  await arcade.runUntil(5);
  const saved = await arcade.pause();
  await eventually(() => suspendedTicks(arcade)).toEqual([saved.tick]);

  await eventually(() => page.workers()).toHaveLength(1);
  await page.workers()[0]?.evaluate(() => {
    Math.abs = () => {
      throw new Error("A fault in the rules");
    };
  });
  await arcade.button("Continue").click();
  await expect(page.getByRole("alert")).toHaveText("The game stopped answering.");

  await test.step("inspect() still answers, for the bug report", async () => {
    expect(await arcade.inspect()).toMatchObject({ game: "tanks", status: "paused" });
  });

  await arcade.button("Recover the round").click();
  await arcade.dialog("Paused").waitFor();
  expect(await arcade.inspect()).toEqual(saved);
  await arcade.resume();
  await arcade.runFor(5);
  await eventually(() => page.workers()).toHaveLength(1);
});

test("lost graphics pause the round, which carries on in a new picture", async ({
  arcade,
  page,
}) => {
  const canvas = page.locator("canvas");
  const countColours = () =>
    canvas.evaluate((source: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(64, 64).getContext("2d");
      copy?.drawImage(source, 0, 0, 64, 64);
      return new Set(new Uint32Array(copy?.getImageData(0, 0, 64, 64).data.buffer ?? [])).size;
    });
  await arcade.play(SOLO);
  await arcade.runUntil(5);
  await canvas.evaluate((source: HTMLCanvasElement) =>
    source.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await arcade.expectStatus("paused");
  expect((await arcade.round()).tick).toBeGreaterThanOrEqual(5);
  await arcade.resume();
  await arcade.runFor(5);
  await expect(canvas).toHaveAttribute("data-playfield");
  await eventually(countColours).toBeGreaterThan(8);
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
  await arcade.open(SOLO);
  await expect(page.getByRole("alert")).toContainText("need WebGL");
});
