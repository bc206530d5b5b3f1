import { EXAMPLES } from "../../../../src/games/arena/ui/workshop/lesson/lesson-content.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { boxesOf, resize } from "../../../e2e/rig/measure.ts";
import { newBot, ownBots } from "./rig.ts";

const linesOf = ({ page }: Arcade) => page.locator(".cm-line").allTextContents();

/** Keeps the sandbox from downloading until the returned function is called. */
async function holdSandbox({ page }: Arcade): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route("**/*.wasm", async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test("lesson 2's example comes out as printed, by keys and by the key row", async ({
  arcade,
  page,
}) => {
  const code = EXAMPLES[2];
  const keys = code.replace(/^ +/gm, "");
  await newBot(arcade, " ");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(keys);
  expect(await linesOf(arcade)).toEqual(code.split("\n"));

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  for (const [index, part] of keys.split(/(this\.|[(){};>])/).entries()) {
    await (index % 2 ? arcade.button(part).tap() : page.keyboard.type(part));
  }
  expect(await linesOf(arcade)).toEqual(code.split("\n"));
});

test("Enter starts a new line after a whole word, and finishes half of one", async ({
  arcade,
  page,
}) => {
  await newBot(arcade, "const trouble = 1;\n");
  for (const word of ["return", "true", "this.x"]) {
    await page.keyboard.type(word);
    await page.getByRole("option", { selected: true }).waitFor();
    await arcade.drawFrames(8);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.type("this.fi");
  await page.getByRole("option", { name: /^fire/, selected: true }).waitFor();
  await arcade.drawFrames(8);
  await page.keyboard.press("Enter");
  expect((await linesOf(arcade)).slice(1)).toEqual(["return", "true", "this.x", "this.fire()"]);
});

test("the error bar leaves the line being typed in view", async ({ arcade, page }) => {
  await newBot(arcade, `${"this.up();\n".repeat(40)}1`);
  for (const [width, height, visible] of [
    [320, 568, 568],
    [320, 568, 230],
    [568, 320, 320],
    [568, 320, 110],
    [480, 320, 120],
  ]) {
    await resize(arcade, { width, height });
    await page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, visible);
    await page.keyboard.type(" 2");
    await arcade.button(/^Line 41/).waitFor();
    await eventually(async () => {
      const [line] = await boxesOf(arcade, ".cm-activeLine");
      const [code] = await boxesOf(arcade, ".cm-scroller");
      const [bar] = await boxesOf(arcade, ".code-status");
      const middle = (line.top + line.bottom) / 2;
      const isClear = bar.top >= code.bottom || bar.right <= code.left;
      return (
        isClear && bar.bottom <= visible && middle - 8 >= code.top && middle + 8 <= code.bottom
      );
    }, `${width}×${visible}`).toBe(true);
  }
});

for (const [address, button] of [
  ["lesson?level=1", "Run"],
  ["edit?bot=Keen", "Test"],
  ["match", "Start"],
  ["league", /^Play the league/],
] as const) {
  test(`${address} says that the sandbox is loading`, async ({ arcade, page }) => {
    await ownBots(arcade, { Keen: "this.up();" });
    const release = await holdSandbox(arcade);
    await arcade.open(`#/arena/${address}`);
    await arcade.button(button).tap();
    const loading = page.getByText("Loading the bots");
    await expect(loading).toHaveCSS("opacity", "1");
    release();
    await expect(loading).toBeHidden();
  });
}

test("Back asks before it leaves a league, which goes on after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/arena/league");
  await arcade.button(/^Play the league/).tap();
  const question = arcade.dialog("Leave the league?");
  for (const leave of [
    () => page.evaluate(() => history.back()),
    () => page.keyboard.press("Escape"),
    () => arcade.button("Back").tap(),
  ]) {
    await leave();
    await question.waitFor();
    await question.getByRole("button", { name: "Cancel" }).click();
  }
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("aria-valuenow", "0");
  await page.reload();
  await arcade.button(/^Continue [1-9]\d* of 60/).tap();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("aria-valuenow", "0");
  await page.keyboard.press("Escape");
  await arcade.button("Leave").click();
  await eventually(() => arcade.address).toBe("#/arena");

  await arcade.button("League").tap();
  await arcade.button(/^Continue/).tap();
  await arcade.button("Stop").tap();
  await arcade.button(/^Play the league/).tap();
  await arcade.dialog("Start a new league?").getByRole("button", { name: "Cancel" }).click();
  await expect(arcade.button(/^Continue [1-9]/)).toBeVisible();
});
