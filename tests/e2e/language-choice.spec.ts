/** Which language is shown, and changing it. */

import { readCatalogue } from "../../tools/text/catalogues.ts";
import type { Arcade } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { fillDisk } from "./rig/storage.ts";

const engine = (language: string) => readCatalogue("engine", language);
const tanks = (language: string) => readCatalogue("tanks", language);

async function expectLanguage({ page }: Arcade, language: string) {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(page).toHaveTitle(engine(language).app.title);
}

async function pick(arcade: Arcade, from: string, to: string) {
  await arcade.button(engine(from).app.language).tap();
  await arcade.button(engine(to).language.name).tap();
}

for (const [locale, language, score] of [
  ["zh-Hans-CN", "zh-Hans", "10,000"],
  ["es-MX", "es", "10,000"],
  ["es-ES", "es", "10.000"],
  ["mk-MK", "mk", "10.000"],
  ["de-DE", "en", "10,000"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test(`gets ${language}, and numbers such as ${score}`, async ({ arcade, page }) => {
      await arcade.open("#/muncher/rules");
      await expectLanguage(arcade, language);
      await expect(page.getByText(score)).toBeVisible();
    });
  });
}

test("a picked language is kept, and an address overrides it until another is picked", async ({
  arcade,
  page,
  newTab,
}) => {
  await arcade.open();
  await pick(arcade, "en", "mk");
  await expectLanguage(arcade, "mk");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const linked = await newTab();
  await linked.open("#/tanks?lang=vi");
  await linked.button(engine("vi").menus.toArcade).tap();
  await linked.button(engine("vi").app.join).waitFor();
  await linked.page.reload();
  await expectLanguage(linked, "vi");
  await page.reload();
  await expectLanguage(arcade, "mk");

  await pick(linked, "vi", "es");
  await expectLanguage(linked, "es");
  await linked.page.reload();
  await expectLanguage(linked, "es");

  await linked.open("?lang=xx#/");
  await expectLanguage(linked, "es");
});

test("a change in another tab leaves a round alone, and shows on the next screen", async ({
  arcade,
}) => {
  await arcade.play("#/tanks/play?level=1&seed=1");
  await arcade.prefer({ language: "ru" });
  await arcade.runFor(5);
  await arcade.pause();
  await arcade.button("To menu").tap();
  await arcade.button(engine("ru").menus.playOnline).waitFor();
  await expectLanguage(arcade, "ru");
});

test("a language that cannot be downloaded changes nothing, and can be picked again", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.route("**/*.ru-*.js", (route) => route.abort());
  await pick(arcade, "en", "ru");
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  await arcade.button("Close").tap();
  await arcade.button("Settings").tap();
  await arcade.button("Back").tap();
  await expectLanguage(arcade, "en");

  await page.unrouteAll();
  await pick(arcade, "en", "ru");
  await expectLanguage(arcade, "ru");
  await arcade.button(engine("ru").app.settings).tap();
  await arcade.button(engine("ru").app.back).waitFor();
});

/** Holds back a language's files until the returned function is called. */
async function delay({ page }: Arcade, language: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/*.${language}-*.js`, (route) => released.then(() => route.continue()));
  return release;
}

test("of two quick picks the later wins, and the earlier disturbs no round", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const release = await delay(arcade, "mk");
  await pick(arcade, "en", "mk");
  await arcade.button(engine("vi").language.name).tap();
  await expectLanguage(arcade, "vi");
  await arcade.play("#/tanks/play?level=1&seed=1");
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().includes(".mk-"));
  release();
  await arrived;
  await arcade.runFor(20);
  await page.reload();
  await arcade.expectStatus("paused");
  await expectLanguage(arcade, "vi");
});

test("a game that is opened while a language downloads opens in that language", async ({
  arcade,
}) => {
  await arcade.open();
  const release = await delay(arcade, "ru");
  await pick(arcade, "en", "ru");
  await arcade.button("Close").tap();
  await arcade.button(/^Tank Battle/).tap();
  release();
  await arcade.button(engine("ru").menus.playOnline).waitFor();
  expect(arcade.address).toBe("#/tanks");
});

test("?lang= works at the end of a link that has a query already", async ({ arcade }) => {
  await arcade.play("#/tanks/play?level=3&seed=1?lang=ru");
  await expectLanguage(arcade, "ru");
  await expect(arcade.page.getByText(tanks("ru").play.levelNames.usual[3]).first()).toBeAttached();
});

test("accents that are typed or pasted apart do not count towards a nickname's length", async ({
  arcade,
  page,
}) => {
  const name = "Nguyễn Thị Hường";
  await arcade.open("#/settings");
  const [typed, pasted] = [1, 2].map((seat) => page.getByLabel(`Player ${seat}: nickname`));
  await typed.pressSequentially(name.normalize("NFD"));
  await expect(typed).toHaveValue(name);
  await pasted.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, name.normalize("NFD"));
  await expect(pasted).toHaveValue(name);
});

test("if no text at all can be downloaded, a button tries again", async ({ arcade, page }) => {
  await page.route("**/app.en-*.js", (route) => route.abort());
  await arcade.open();
  await arcade.button("Reload").waitFor();
  await page.unrouteAll();
  await arcade.button("Reload").tap();
  await arcade.button("Settings").waitFor();
});

test.describe("once it is cached", () => {
  test.use({ serviceWorkers: "allow" });

  test("the language changes with no server and a full disk, and the round goes on", async ({
    arcade,
    page,
    site,
  }) => {
    await arcade.open();
    await page.getByText("Ready offline").waitFor();
    await site.stop();
    await arcade.play("#/tanks/play?level=1&seed=1");
    await fillDisk(arcade);
    await arcade.runUntil(20);
    const { tick } = await arcade.pause();
    await arcade.button("To menu").tap();
    await arcade.button("Back to the arcade").tap();

    await pick(arcade, "en", "zh-Hans");
    await arcade.button(new RegExp(`^${engine("zh-Hans").app.continue}`)).tap();
    await arcade.expectStatus("paused");
    expect((await arcade.round()).tick).toBe(tick);
    await expect(page.getByText(tanks("zh-Hans").play.levelNames.usual[1]).first()).toBeAttached();
  });
});
