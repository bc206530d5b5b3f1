import { eventually } from "../../../e2e/rig/arcade.ts";
import { openReplay } from "../../../e2e/rig/files.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { rerunInNode } from "../../../e2e/rig/recordings.ts";
import { suspendedTicks } from "../../../e2e/rig/storage.ts";
import { battleInNode, fullSpeed, ownBots } from "./rig.ts";

/** Their moves depend on their memory, on chance, on the clock and on functions that engines round. */
const BOTS = {
  Weaver: `this.age = (this.age || 0) + 1;
    console.log("age", this.age);
    if (Math.sin(this.age * Math.random() + Date.now()) > 0.5) this.escape();
    else this.pursue(_.min(map.players, (player) => player.health));
    this.fire();`,
  Rusher: `export default function () {
    this.pursue();
    if (Math.atan2(this.x, this.y) > Math.random()) this.nitro();
    if (this.locked()) this.fire();
  }`,
};

test("a match is the same as in Node, even through a killed tab", async ({ arcade, newTab }) => {
  const inNode = await battleInNode(BOTS, 5);
  await ownBots(arcade, BOTS);
  await arcade.play("#/arena/play?bots=Weaver,Rusher&seed=5");
  await eventually(async () => (await suspendedTicks(arcade))[0] ?? 0).toBeGreaterThan(0);
  await arcade.kill();

  const later = await newTab();
  await later.open();
  await later.button(/^Continue · Match/).click();
  await later.resume();
  await fullSpeed(later);
  await later.runUntil(120);
  const { tick, state } = await later.pause();
  expect(state).toEqual((await rerunInNode(inNode.replay, tick)).state);

  await test.step("its replay from elsewhere plays, and offers no take-over", async () => {
    await openReplay(later, "arena", inNode.text);
    await expect(later.button("Share")).toBeVisible();
    await expect(later.button("Take over from here")).toHaveCount(0);
  });
});

test("the debugger steps, scrubs back, and shows a bot at any tick", async ({ arcade, page }) => {
  const debugPanel = page.getByRole("region", { name: "Debugger" });
  await ownBots(arcade, BOTS);
  await arcade.play("#/arena/play?bots=Weaver,Rusher&seed=5");
  await arcade.runUntil(6);
  await arcade.button("Hold").click();
  await arcade.expectStatus("paused");

  await page.getByRole("slider").fill("3");
  await expect(debugPanel).toContainText("age 3");
  await expect(debugPanel).not.toContainText("age 4");
  await arcade.button("Fields").click();
  await arcade.button("One tick on").click();
  await expect(debugPanel.locator("dl > div", { hasText: /^age/ })).toHaveText("age4");
  await arcade.button("One tick back").click();
  await expect(debugPanel.locator("dl > div", { hasText: /^age/ })).toHaveText("age3");

  await arcade.button("Play").click();
  await arcade.runUntil(12);
});

test("an unruly bot costs only itself, and its author sees why", async ({ arcade, page }) => {
  const debugPanel = page.getByRole("region", { name: "Debugger" });
  const unruly = {
    Looper: ["this.up();\nwhile (true) {}", /too much work.*Line 2: while/],
    Slow: ["const all = Array(1e5).fill(0);\nwhile (true) all.indexOf(1);", /did not finish/],
    Deep: ["const dive = () => dive() + 1;\ndive();", /nested too deeply.*Line 1/],
    Typo: ["this.up();\n\nif (this.x {", /SyntaxError.*Line 3/],
  };
  const sources = Object.entries(unruly).map(([name, [source]]) => [name, source]);
  await ownBots(arcade, Object.fromEntries(sources));
  await arcade.play(`#/arena/play?bots=${Object.keys(unruly)},hunter,dice&seed=1`);
  await fullSpeed(arcade);
  await arcade.runUntil(60);
  await arcade.button("Hold").click();
  for (const [name, [, cause]] of Object.entries(unruly)) {
    await arcade.button(`${name} has errors`).click();
    await expect(debugPanel).toContainText(cause);
  }
  await expect(arcade.button("Hunter")).toBeVisible();
  const { tanks } = (await arcade.round()).state;
  const isOut = tanks.map(({ status }) => status === "disqualified");
  expect(isOut).toEqual([true, true, false, true, false, false]);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 860, height: 600 } });

  test("two people drive against a bot", async ({ arcade, thumbs }) => {
    await arcade.play("#/arena/play?mode=drive&players=2&bots=sentry&seed=1");
    await thumbs.steer(arcade.control("p1-stick"), "down");
    await thumbs.steer(arcade.control("p2-stick"), "left");
    await thumbs.press(arcade.control("p1-fire"));
    await thumbs.press(arcade.control("p2-nitro"));
    await eventually(async () => (await arcade.round()).actions).toEqual([
      ["down", "fire"],
      ["left", "nitro"],
      expect.arrayContaining([expect.any(String)]),
    ]);
    const [first, second] = (await arcade.round()).state.tanks;
    expect([first.armed < 30, second.stamina < 60]).toEqual([true, true]);
  });
});

test("a pupil that gives no order is told so, and is one tap from its code", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/arena/lesson?level=1");
  await arcade.button("Run").click();
  await page.getByText("Your code has given no order yet").waitFor();
  await arcade.button("Back to the code").click();
  await expect(arcade.button("Run")).toBeVisible();
});

test.describe("on a small phone on its side", () => {
  test.use({ viewport: { width: 568, height: 320 } });

  test("a match's bots and its Start are all in sight", async ({ arcade }) => {
    await arcade.open("#/arena/match");
    for (const name of [/^Remove .Dice/, /^Add .Ace/, "Start"]) {
      await expect(arcade.button(name)).toBeInViewport({ ratio: 1 });
    }
  });
});
