/** HUDs, captions and hints. The crank holds each still at the tick that shows it. */

import { tapCell } from "../../../games/towers/e2e/rig.ts";
import { crankTo, fitCrank } from "../../rig/crank.ts";
import { Thumbs } from "../../rig/thumbs.ts";
import type { Visitor } from "../visitor.ts";

const FOUR = "players=4&partner=computer";
const OPENING = [30];
const AND_LATER = [30, 240];

/** Captions fade by the clock, not by the tick, so a style holds them: the title, and later the hints. */
const TITLE = ".opening { animation: none !important } .field-hint { visibility: hidden }";
const HINTS = ".passing { animation: none !important }";

const ROUNDS: [game: string, query: string, ticks: number[]][] = [
  ["tanks", "level=1", AND_LATER],
  ["tanks", `level=10&${FOUR}`, OPENING],
  ["tanks", `mode=versus&${FOUR}`, AND_LATER],
  ["tanks", "mode=teams&players=2", OPENING],
  ["woods", "level=1", AND_LATER],
  ["woods", `level=8&${FOUR}`, OPENING],
  ["woods", "level=13", AND_LATER],
  ["muncher", "level=1", AND_LATER],
  ["muncher", `level=3&${FOUR}`, OPENING],
  ["muncher", "mode=orchard&players=2", OPENING],
  ["muncher", `mode=hunt&${FOUR}`, AND_LATER],
  ["arena", `mode=drive&bots=sentry&${FOUR}`, OPENING],
  ["towers", `mode=endless&${FOUR}`, OPENING],
  ["towers", "level=1", OPENING],
];

export async function rounds(visitor: Visitor): Promise<void> {
  const { arcade } = visitor;
  await fitCrank(arcade);
  await visitor.open("#/");
  const style = await visitor.page.addStyleTag({ content: HINTS });
  for (const [game, query, ticks] of ROUNDS) {
    await visitor.open(`#/${game}/play?${query}&seed=7`);
    await arcade.control("pause").waitFor();
    await arcade.expectStatus("playing");
    for (const tick of ticks) {
      await crankTo(arcade, tick);
      const held = tick === ticks.at(-1) ? HINTS : TITLE;
      await style.evaluate((element, textContent) => Object.assign(element, { textContent }), held);
      await visitor.look(`${game} ${query} at tick ${tick}`);
    }
  }
  await building(visitor);
  await visitor.visit("#/tanks/play?level=1&players=4", "dialog");
}

/** Level 1 of Tower Defense must be open. */
async function building(visitor: Visitor): Promise<void> {
  const { arcade, page } = visitor;
  const thumbs = new Thumbs(await page.context().newCDPSession(page));
  const playOn = async () => crankTo(arcade, (await arcade.round()).tick + 6);
  const cannon = arcade.control("p1-build-normal");
  await tapCell(arcade, thumbs, 41);
  await visitor.stop("the choice of a tower", cannon);
  await thumbs.tap(cannon);
  await visitor.stop("a tower to confirm", cannon.and(page.locator("[aria-pressed=true]")));
  await thumbs.tap(cannon);
  await playOn();
  await visitor.look("a tower that is built");
  await thumbs.tap(arcade.control("p1-start"));
  await playOn();
  await visitor.look("a wave");
  await tapCell(arcade, thumbs, 41);
  await visitor.stop("a tower's choices", arcade.control("p1-upgrade"));
}
