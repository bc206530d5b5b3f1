/** Bots of a player's own, in the browser and in Node. */

import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeBackup } from "../../../src/shared/formats/backup.ts";
import { DEFAULT_SETTINGS } from "../../../src/shared/formats/settings.ts";
import type { Arcade } from "./arcade.ts";
import { loadBackup } from "./files.ts";
import { readRecording, run, withFile } from "./recordings.ts";

/** Sources by name, which is also each one's id. */
type Bots = Record<string, string>;

export async function ownBots(arcade: Arcade, bots: Bots): Promise<void> {
  const works = Object.entries(bots).map(([id, text]) => {
    return { id, kind: "bot", name: id, text, savedAt: 1 };
  });
  const nothing = { progress: [], rounds: [], unreadable: [] };
  await loadBackup(arcade, writeBackup({ ...nothing, settings: DEFAULT_SETTINGS, works }));
}

export function battleInNode(bots: Bots, seed: number) {
  return withFile(async (path) => {
    const files = Object.keys(bots).map((name) => join(dirname(path), `${name}.js`));
    for (const [bot, source] of Object.values(bots).entries()) await writeFile(files[bot], source);
    await run("battle", ...files, "--seed", String(seed), "--out", path);
    return readRecording(path);
  });
}

export async function fullSpeed(arcade: Arcade): Promise<void> {
  for (const speed of [1, 2, 4]) await arcade.button(`Speed ×${speed}`).click();
}
