/** Bots of a player's own, in the browser and in Node. */

import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import type { Arcade } from "../../../e2e/rig/arcade.ts";
import { loadBackup } from "../../../e2e/rig/files.ts";
import { backupOf, parseReplay, run, withFile } from "../../../e2e/rig/recordings.ts";

/** Sources by name, which is also each one's id. */
type Bots = Record<string, string>;

export async function ownBots(arcade: Arcade, bots: Bots): Promise<void> {
  const userFiles = Object.entries(bots).map(([id, text]) => {
    return { id, kind: "bot", name: id, text, savedAt: 1 };
  });
  await loadBackup(arcade, backupOf({ userFiles }));
}

export function codeOf({ page }: Arcade) {
  return page.getByRole("textbox", { name: "Code" });
}

/** Leaves it open in the editor. */
export async function newBot(arcade: Arcade, source: string): Promise<void> {
  await arcade.open("#/arena/bots");
  await arcade.button("New bot").click();
  await expect(codeOf(arcade)).toContainText("Math.random()");
  await codeOf(arcade).press("ControlOrMeta+a");
  await arcade.page.keyboard.insertText(source);
}

export function battleInNode(bots: Bots, seed: number) {
  return withFile(async (path) => {
    const fileOf = (name: string) => join(dirname(path), `${name}.js`);
    const files = Object.keys(bots).map(fileOf);
    for (const [name, source] of Object.entries(bots)) await writeFile(fileOf(name), source);
    await run("battle", ...files, "--seed", String(seed), "--out", path);
    return parseReplay(path);
  });
}

export async function fullSpeed(arcade: Arcade): Promise<void> {
  for (const speed of [1, 2, 4]) await arcade.button(`Speed ×${speed}`).click();
}
