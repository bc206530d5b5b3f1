/** Tower Defense's map, its armoury, and the ends of its acts. */

import { aboutToWin, lastTickOf } from "../../../games/towers/e2e/campaign-rig.ts";
import { ANY } from "../messages.ts";
import type { Visitor } from "../visitor.ts";

const stopOf = (visitor: Visitor, level: number) =>
  visitor.tile("towers/campaign.stop", { level, name: ANY });

async function win(visitor: Visitor, level: number): Promise<void> {
  await visitor.loadBackup(await aboutToWin(level));
  await visitor.open(lastTickOf(level));
  await visitor.arcade.dialog(visitor.say("round.paused")).waitFor();
  await visitor.press("app.continue");
  await visitor.stop(`the end of level ${level}`, "dialog.result");
}

export async function campaign(visitor: Visitor): Promise<void> {
  await visitor.visit("#/towers/armoury");
  await win(visitor, 4);
  await visitor.visit("#/towers", ".unspent-badge");
  await visitor.visit("#/towers/levels", ".stop.won");
  await visitor.peek("a stop with a round waiting", stopOf(visitor, 5), async () => {
    await visitor.press("app.games.towers.modes.trial.name");
    await visitor.look("a trial that is locked");
  });
  await visitor.peek("a locked stop", stopOf(visitor, 12));
  await visitor.open("#/towers/armoury");
  await visitor.press(visitor.tile("towers/play.towers.normal.name"));
  await visitor.look("the armoury with a rank bought");
}

/** Every level's name, sentence and trial, and the ending. */
export async function wholeCampaign(visitor: Visitor): Promise<void> {
  await win(visitor, 20);
  await visitor.open("#/towers/levels");
  for (let level = 1; level <= 20; level++) {
    await visitor.press(stopOf(visitor, level));
    await visitor.press("app.games.towers.modes.trial.name");
    await visitor.stop(`the trial of level ${level}`, "dialog canvas");
    await visitor.page.keyboard.press("Escape");
  }
  await visitor.visit("#/towers/story?level=21");
  await visitor.press("round.nextPanel");
  await visitor.look("the ending's second panel");
}
