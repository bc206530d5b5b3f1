/** Bot Arena's part of `npm run engines`. */

import { writeBackup } from "../../../src/shared/formats/backup.ts";
import { DEFAULT_SETTINGS } from "../../../src/shared/formats/settings.ts";
import { battleInNode } from "../../../tests/games/arena/e2e/rig.ts";
import { type Check, endsAsInNode } from "../../engines/checks.ts";
import type { Tab } from "../../engines/tab.ts";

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

export default [
  ["sandboxed bots play the match that they play in Node", runsBots],
] satisfies Check[];
