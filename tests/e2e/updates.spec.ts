import { eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { suspendedTicks } from "./rig/storage.ts";
import { SOLO } from "./rig/tanks.ts";

test.use({ serviceWorkers: "allow" });

test("a new version is found on resume, offered between rounds and taken in one reload", async ({
  arcade,
  page,
  newTab,
  site,
}) => {
  let loads = 0;
  page.on("load", () => loads++);
  await arcade.open();
  await page.getByText("Ready offline").waitFor();
  await expect(arcade.button("Update")).toBeHidden();
  const other = await newTab();
  await other.open();
  await arcade.play(SOLO);

  site.deploy("Second build");
  await arcade.setHidden(true);
  await arcade.setHidden(false);
  await other.button("Update").waitFor();
  await arcade.resume();
  await arcade.runFor(5);
  await expect(arcade.button("Update")).toBeHidden();

  const left = await arcade.pause();
  await arcade.button("To menu").tap();
  await eventually(() => suspendedTicks(arcade)).toEqual([left.tick]);
  await expect(page).toHaveTitle("Pocket Arcade");
  await arcade.button("Update").tap();
  await expect(page).toHaveTitle("Second build");
  await arcade.button(/^Continue · /).tap();
  await eventually(() => arcade.inspect()).toEqual(left);
  expect(loads).toBe(2);

  await test.step("the other tab waits for its own player's word", async () => {
    await expect(other.page).toHaveTitle("Pocket Arcade");
    await other.button("Update").tap();
    await expect(other.page).toHaveTitle("Second build");
  });
});

test("caching that was cut off claims nothing, resumes, and still finds updates", async ({
  arcade,
  page,
  site,
}) => {
  site.unreachable = /\.tmx$/;
  await arcade.open();
  await eventually(() => site.dropped).toBeGreaterThan(0);
  await eventually(() =>
    page.evaluate(async () =>
      Boolean((await navigator.serviceWorker.getRegistration())?.installing),
    ),
  ).toBe(false);
  await expect(page.getByText("Ready offline")).toBeHidden();

  site.unreachable = null;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByText("Ready offline").waitFor();
  await expect(arcade.button("Update")).toBeHidden();

  site.deploy("Second build");
  await arcade.setHidden(false);
  await arcade.button("Update").tap();
  await expect(page).toHaveTitle("Second build");
});
