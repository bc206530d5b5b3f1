import { writeFileLink } from "../../../../src/shared/formats/link.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { visitThenGoOffline } from "../../../e2e/rig/device.ts";
import { pasteLink, saveFile } from "../../../e2e/rig/files.ts";
import { DESKTOP, expect, test } from "../../../e2e/rig/fixtures.ts";
import { boxesOf } from "../../../e2e/rig/measure.ts";

const editorOf = ({ page }: Arcade) => page.getByRole("textbox", { name: "Code" });
const markedLine = ({ page }: Arcade) => page.locator(".cm-line:has(.cm-lintRange)");

async function newBot(arcade: Arcade, source: string): Promise<void> {
  await arcade.open("#/arena/bots");
  await arcade.button("New bot").click();
  await expect(editorOf(arcade)).toContainText("Math.random()");
  await editorOf(arcade).press("ControlOrMeta+a");
  await arcade.page.keyboard.insertText(source);
}

/** A headless browser has no on-screen keyboard, so the page is told of one. */
function raiseKeyboard({ page }: Arcade, heightLeft: number): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value });
    visualViewport?.dispatchEvent(new Event("resize"));
  }, heightLeft);
}

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("lesson 1 is two taps away, and is typed, run and passed", async ({
    arcade,
    page,
    site,
  }) => {
    await visitThenGoOffline(arcade, site);
    await arcade.open();
    await arcade.button(/^Bot Arena/).tap();
    await arcade.button("Play Lesson 1").tap();
    await arcade.button("Write the code").tap();
    await editorOf(arcade).tap();
    await raiseKeyboard(arcade, 300);
    await eventually(async () => (await boxesOf(arcade, ".key-row"))[0]?.bottom).toBe(300);

    await arcade.button("this.").tap();
    await expect(editorOf(arcade)).toBeFocused();
    await page.keyboard.type("ri");
    await page.getByRole("option", { name: /^right\(\)/ }).tap();
    await arcade.button(";").tap();
    await expect(editorOf(arcade)).toContainText("this.right();");
    await arcade.button("Run").tap();
    await arcade.expectStatus("won");

    await arcade.button("Next lesson").tap();
    await arcade.heading("Lesson 2").waitFor();
    await page.goBack();
    await arcade.button("Play Lesson 2").waitFor();
  });
});

test("code outlives a killed tab, and the solution replaces it only if asked", async ({
  arcade,
  newTab,
}) => {
  await arcade.open("#/arena/lesson?level=1");
  await arcade.button("Code").tap();
  await editorOf(arcade).tap();
  await arcade.page.keyboard.type("this.move(“down”);");
  await arcade.kill();

  const again = await newTab();
  await again.open("#/arena/lesson?level=1");
  await expect(editorOf(again)).toContainText('this.move("down");');
  await again.button("Lesson").tap();
  await again.button("Solution").tap();
  await again.button("Use it in place of mine").tap();
  await expect(editorOf(again)).not.toContainText('"down"');
  await again.button("Undo").tap();
  await expect(editorOf(again)).toContainText('this.move("down");');
});

test("a shared bot shows its source and asks, and until then nothing runs", async ({
  arcade,
  page,
  site,
}) => {
  const bot = { kind: "bot", name: "<b>Ёж</b>", text: "while (true) this.fire();" };
  const link = writeFileLink(site.url, "arena", bot) ?? "";
  await page.goto(link);
  await expect(editorOf(arcade)).toHaveText(bot.text);
  await page.getByRole("heading", { name: bot.name }).waitFor();
  expect(page.workers()).toEqual([]);
  await arcade.button("No thanks").tap();
  await arcade.button("My bots").tap();
  await page.getByText("A new bot starts out as Dice").waitFor();

  await pasteLink(arcade, link.slice(0, -20));
  await page.getByText("cut short or damaged").waitFor();
  await pasteLink(arcade, `Try mine:\n${link}`);
  await arcade.button("Save").tap();
  await arcade.button("Test").waitFor();
  await arcade.button("Back").tap();
  await arcade.button(/^More about/).tap();
  expect(await saveFile(arcade, "Export .js")).toBe(bot.text);
  await arcade.button("Delete").tap();
  await arcade.dialog("Delete this bot?").getByRole("button", { name: "Delete" }).tap();
  await page.getByText("A new bot starts out as Dice").waitFor();
});

test("imported bots play a league, whose table is kept and notices an edit", async ({
  arcade,
  page,
}) => {
  const file = (name, text) => ({ name, mimeType: "text/javascript", buffer: Buffer.from(text) });
  await arcade.open("#/arena/bots");
  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("Keen.js", "this.pursue();\r\nif (this.locked()) this.fire();"),
      file("Photo.js", "\0"),
      file("Idle.js", "// Waits."),
    ]);
  await page.getByText("2 bots imported").waitFor();
  await page.getByText("was not imported: it is not a text file").waitFor();

  await arcade.open("#/arena/league");
  for (const name of ["Dice", "Sentry", "Hunter", "Magpie", "Dodger", "Ace"]) {
    await arcade.button(name).tap();
  }
  await arcade.button("Play the league 4 matches").tap();
  await page.getByText("Open a bot to see its matches").waitFor();
  await page.reload();
  await arcade.button(/^1 Keen 4 won/).tap();
  await arcade.button(/^Won/).first().tap();
  await arcade.runUntil(1);

  await arcade.open("#/arena/bots");
  await arcade.button(/^Idle/).tap();
  await editorOf(arcade).press("x");
  await arcade.open("#/arena/league");
  await arcade.button(/^2 Idle .* Changed since/).waitFor();
});

test.describe("at a desk", () => {
  test.use(DESKTOP);

  test("errors show at their line, and keys stay with the code", async ({ arcade, page }) => {
    await newBot(arcade, "this.up();\nthis.fire(1 2);\nthis.left();");
    await page.keyboard.press("Control+Enter");
    await arcade.button(/^Line 2: SyntaxError/).waitFor();
    await expect(markedLine(arcade)).toHaveText("this.fire(1 2);");

    // The cursor has gone to the end of that line.
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace", "ArrowDown", "End"]) {
      await page.keyboard.press(key);
    }
    await page.keyboard.type(" wasp();");
    await page.keyboard.press("Tab");
    await expect(editorOf(arcade)).not.toBeFocused();
    await arcade.button("Test").click();
    await arcade.runUntil(2);
    await page.keyboard.press("Escape");
    await arcade.button("Edit code").click();
    await arcade.button(/^Line 3, in the last run: .*wasp/).waitFor();
    await expect(markedLine(arcade)).toHaveText("this.left(); wasp();");
  });
});
