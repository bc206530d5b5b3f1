/** What each engine must do. A check throws if it fails, and otherwise says what it saw. */

import { deepStrictEqual } from "node:assert";
import { decode } from "fast-png";
import { GAMES } from "../../src/games/registry.ts";
import type { Replay } from "../../src/shared/formats/replay.ts";
import { recordDemo, rerunInNode } from "../../tests/e2e/rig/recordings.ts";
import { until } from "./engine.ts";
import type { Tab } from "./tab.ts";

/** A blank field has one colour, and one that lost its sprites has few. */
const LEAST_COLOURS = 12;

const SCREENS = {
  home: ["#/", ".card"],
  settings: ["#/settings", ".keys"],
  menu: ["#/tanks", ".demo canvas"],
  levels: ["#/muncher/levels", ".level canvas"],
  rules: ["#/towers/rules", ".legend"],
  lesson: ["#/arena/lesson?level=1", ".lesson-goal canvas"],
} as const;

async function showsMenus(tab: Tab): Promise<string> {
  for (const [name, [address, sign]] of Object.entries(SCREENS).reverse()) {
    await tab.go(address);
    await tab.waitFor(sign);
    await tab.takeScreenshot(name);
  }
  return `${Object.keys(SCREENS).length} screens`;
}

/** Counts them in the lower half of the field as it reaches the screen, clear of any caption. */
function coloursIn(png: Buffer, field: DOMRect): number {
  const { data, width, channels } = decode(png);
  const colours = new Set<string>();
  for (let y = Math.ceil(field.top + field.height / 2); y < field.bottom - 8; y += 2) {
    for (let x = Math.ceil(field.left + 8); x < field.right - 8; x += 2) {
      const pixel = (y * width + x) * channels;
      colours.add(data.subarray(pixel, pixel + 3).join());
    }
  }
  return colours.size;
}

async function plays(tab: Tab, game: string): Promise<string> {
  const isArena = game === "arena";
  await tab.go(`#/${game}/play?seed=7&${isArena ? "mode=drive&bots=hunter" : "level=1"}`);
  const { tick } = await tab.runUntil(isArena ? 15 : 150);
  const field = await tab.run(() => {
    return document.querySelector("[data-playfield]")?.getBoundingClientRect().toJSON();
  });
  // WebKit's screenshots can lag behind its page.
  const colours = await until("the field to be drawn", async () => {
    const count = coloursIn(await tab.takeScreenshot(game), field);
    return count >= LEAST_COLOURS ? count : null;
  });
  return `tick ${tick}, ${colours} colours`;
}

export async function endsAsInNode(tab: Tab, replay: Replay): Promise<string> {
  const { state } = await tab.runUntil(replay.ticks);
  deepStrictEqual(state, JSON.parse(JSON.stringify((await rerunInNode(replay)).state)));
  return `the same state after ${replay.ticks} ticks`;
}

/** The viewer opens a replay only after this engine has verified every checkpoint. */
async function verifies(tab: Tab, game: string): Promise<string> {
  const { text, replay } = await recordDemo(game, 3, 1);
  await tab.go(`#/${game}/replays`);
  await tab.chooseFile(text);
  await tab.waitFor(".scrubber input");
  await tab.run(() => {
    const scrubber = document.querySelector(".scrubber input") as HTMLInputElement;
    scrubber.value = scrubber.max;
    scrubber.dispatchEvent(new Event("input"));
  });
  return endsAsInNode(tab, replay);
}

export type Check = [name: string, run: (tab: Tab) => Promise<string>];

export const CHECKS: Check[] = [
  ["the menus open", showsMenus],
  ...Object.keys(GAMES).flatMap((game): Check[] => [
    [`${game} plays`, (tab) => plays(tab, game)],
    [`${game} verifies a replay from Node`, (tab) => verifies(tab, game)],
  ]),
];
