/** One short lap. tools/monkey.ts sets the seed, and a time for which to go on with longer ones. */

import { writeFile } from "node:fs/promises";
import { createRandom } from "../../src/worker/core/random.ts";
import { startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import { expect, test } from "./rig/fixtures.ts";
import { MATCH, ROUNDS } from "./rig/games.ts";
import { Monkey } from "./rig/monkey.ts";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const MILLISECONDS = Number(process.env.MONKEY_MINUTES ?? 0) * 60_000;
const MOVES = MILLISECONDS > 0 ? 30 : 12;

/** The monkey is set down at each in turn, since chance alone would seldom get it far in. */
const SHORT_LAP = [...Object.values(ROUNDS), MATCH, "editor", "#/arena/lesson", "#/muncher"];
const LONG_LAP = [
  ...SHORT_LAP,
  ...["bots", "match", "league", "drive"].map((page) => `#/arena/${page}`),
  ...["#/", "#/tanks/maps", "#/woods/play?level=13", "#/woods/story?level=1", "#/settings"],
  ...Object.keys(ROUNDS).flatMap((game) => [
    `#/${game}/replays`,
    `#/${game}/play?players=2&level=5`,
    `#/${game}`,
  ]),
];

test("a monkey meets no error and no dead end in any game @long", async ({
  arcade,
  page,
  thumbs,
}) => {
  test.setTimeout(test.info().timeout + MILLISECONDS);
  const complaints: string[] = [];
  page.on("console", (message) => {
    // Chromium's note that a touch came during a scroll is no fault of the page's.
    if (message.type() !== "error" || message.text().includes("cancelable=false")) return;
    complaints.push(message.text());
  });
  const monkey = new Monkey(arcade, thumbs, createRandom(SEED));
  const lap = MILLISECONDS > 0 ? LONG_LAP : SHORT_LAP;
  const end = Date.now() + MILLISECONDS;
  const goesOn = (stint: number) => (MILLISECONDS > 0 ? Date.now() < end : stint < lap.length);

  async function setLoose(start: string): Promise<void> {
    await (start === "editor" ? startOpenField(arcade) : arcade.open(start));
    await page.locator("main").waitFor();
    for (let move = 0; move < MOVES; move++) await monkey.move();
    await monkey.findWayHome();
    expect(complaints.splice(0)).toEqual([]);
  }

  await arcade.open();
  for (let stint = 0; goesOn(stint); stint++) {
    const start = lap[(stint + (SEED - 1) * 7) % lap.length];
    // A finding does not end the run: the app is opened afresh.
    await setLoose(start).catch(async (error) => {
      expect.soft(error, monkey.diary.slice(-8).join("\n")).toBeUndefined();
      await page.screenshot({ path: test.info().outputPath(`finding-${stint}.png`) });
      await page.goto("about:blank");
      await arcade.open();
    });
    await writeFile(test.info().outputPath("moves.txt"), monkey.diary.join("\n"));
  }
});
