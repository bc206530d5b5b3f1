/** What each engine must do. A check throws if it fails, and otherwise says what it saw. */

import { deepStrictEqual } from "node:assert";
import { decode } from "fast-png";
import { GAMES } from "../../src/games/registry.ts";
import { writeBackup } from "../../src/shared/formats/backup.ts";
import type { Replay } from "../../src/shared/formats/replay.ts";
import { DEFAULT_SETTINGS } from "../../src/shared/formats/settings.ts";
import { recordDemo, rerunInNode } from "../../tests/e2e/rig/recordings.ts";
import { battleInNode } from "../../tests/games/arena/e2e/rig.ts";
import { until } from "./engine.ts";
import type { Tab } from "./tab.ts";

/** A blank field has one colour, and one that lost its sprites has few. */
const LEAST_COLOURS = 12;

/** Their moves depend on memory, chance, the clock, and functions that engines round differently. */
const BOTS = {
  Weaver: `this.age = (this.age || 0) + 1;
    if (Math.sin(this.age * Math.random() + Date.now()) > 0.5) this.escape();
    else this.pursue(_.min(map.players, (player) => player.health));
    this.fire();`,
  Rusher: `this.pursue();
    if (Math.atan2(this.x, this.y) ** 1.7 > Math.random()) this.nitro();
    if (this.locked()) this.fire();`,
};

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

async function endsAsInNode(tab: Tab, replay: Replay): Promise<string> {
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

async function runsBots(tab: Tab): Promise<string> {
  const { replay } = await battleInNode(BOTS, 5);
  const userFiles = Object.entries(BOTS).map(([id, text]) => {
    return { id, kind: "bot" as const, name: id, text, savedAt: 1 };
  });
  const nothing = { progress: [], rounds: [], unreadable: [] };
  await tab.go("#/settings");
  await tab.chooseFile(writeBackup({ ...nothing, settings: DEFAULT_SETTINGS, userFiles }));
  await tab.waitFor("main p[role=status]");
  await tab.go(`#/arena/play?bots=${Object.keys(BOTS)}&seed=5`);
  for (const speed of [1, 2, 4]) await tab.press(`Speed ×${speed}`);
  const seen = await endsAsInNode(tab, replay);
  await tab.waitFor("dialog.result");
  await tab.takeScreenshot("result");
  return seen;
}

type Check = [name: string, run: (tab: Tab) => Promise<string>];

export const CHECKS: Check[] = [
  ["the menus open", showsMenus],
  ...Object.keys(GAMES).flatMap((game): Check[] => [
    [`${game} plays`, (tab) => plays(tab, game)],
    [`${game} verifies a replay from Node`, (tab) => verifies(tab, game)],
  ]),
  ["sandboxed bots play the match that they play in Node", runsBots],
];
