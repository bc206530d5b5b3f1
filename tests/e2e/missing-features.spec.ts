import { plainMessage } from "../../tools/text/sections.ts";
import { newBot } from "../games/arena/e2e/rig.ts";
import { playedMap, startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { SOLO } from "../games/tanks/e2e/rig.ts";
import { expect, test } from "./rig/fixtures.ts";
import { ROUNDS } from "./rig/games.ts";

test.use({
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1",
});

test("an iPhone with storage denied and no sound files still plays, and is told what it lacks", async ({
  arcade,
  page,
  site,
}) => {
  site.unreachable = /\.mp3$/;
  await page.addInitScript(() => {
    for (const name of ["vibrate", "wakeLock", "share", "keyboard", "storage"]) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    Reflect.deleteProperty(Document.prototype, "fullscreenEnabled");
    Reflect.deleteProperty(Element.prototype, "requestFullscreen");
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await arcade.open();
  await expect(page.getByText("not letting the arcade save")).toBeVisible();
  await arcade.button("Close").tap();
  await arcade.button("Install").tap();
  await expect(arcade.dialog("Add to Home Screen")).toContainText("Tap Share in Safari.");

  await arcade.play(SOLO);
  await page.keyboard.down("Space");
  await arcade.expectActions(["fire"]);
  await page.keyboard.up("Space");
  const left = await arcade.pause();
  await expect(arcade.button("Full screen")).toBeHidden();
  await arcade.button("Settings").tap();
  await expect(arcade.button("Reduce motion")).toBeVisible();
  await expect(arcade.button("Vibration")).toBeHidden();

  await test.step("the round can be continued for as long as the tab lives", async () => {
    await arcade.open("#/");
    await arcade.button(/^Continue · /).tap();
    await arcade.expectStatus("paused");
    expect(await arcade.inspect()).toEqual(left);
  });

  await test.step("every game runs, and so do a map and a bot that are made now", async () => {
    for (const game of Object.keys(ROUNDS).slice(1)) {
      await arcade.enter(game, ROUNDS[game]);
      await arcade.runUntil(2);
    }
    await arcade.open("#/");
    await startOpenField(arcade);
    await arcade.button("Play this map").tap();
    expect((await playedMap(arcade)).walls).toHaveLength(13);
    await newBot(arcade, 'console.log("still", "here");');
    await arcade.button("Test").tap();
    await page.getByText("still here").first().waitFor();
  });
});

for (const [browser, lacking] of [
  ["Chrome 109", "toSorted"],
  ["Safari 15", "container-type"],
  ["Firefox 120", ":has"],
]) {
  test(`${browser}, which lacks ${lacking}, is told that it is too old and nothing else`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript((lacking) => {
      Reflect.deleteProperty(Array.prototype, lacking);
      CSS.supports = (condition) => !condition.includes(lacking);
    }, lacking);
    await arcade.open();
    await expect(page.locator("body")).toHaveText(
      /^\s*This browser is too old .* Safari 16 .* Chrome 110, Firefox 121 or later\.\s*$/,
      { useInnerText: true },
    );
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("a browser that is too old is told so in its language, or the address's", async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, "toSorted"));
    for (const [query, language] of [
      ["", "es"],
      ["?lang=zh-CN", "zh-Hans"],
    ] as const) {
      await page.goto(site.url + query);
      await expect(page.locator("p")).toHaveText(
        plainMessage("engine", language, "browser.tooOld"),
      );
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    }
  });
});
