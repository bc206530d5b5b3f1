/** The screens that need no round. */

import { DEFAULT_SETTINGS } from "../../../../src/shared/formats/settings.ts";
import { chooseFile } from "../../rig/files.ts";
import { beIphone } from "../../rig/iphone.ts";
import { backupOf } from "../../rig/recordings.ts";
import type { Visitor } from "../visitor.ts";

export async function arcadeScreens(visitor: Visitor): Promise<void> {
  const { say } = visitor;
  await visitor.visit("#/");
  await visitor.peek("app.install");
  await visitor.peek("app.language");
  await visitor.visit("#/settings");
  const binding = { player: say("app.player", { number: 1 }), action: say("settings.actions.up") };
  await visitor.press(visitor.tile("settings.bindingOf", binding));
  await visitor.page.keyboard.press("s");
  await visitor.stop("a clash of keys", "dialog");
  await visitor.visit("#/woods/story?level=1");
  await visitor.visit("#/tanks/watch?round=none", "dialog");
}

export async function menusOf(visitor: Visitor, game: string): Promise<void> {
  await visitor.visit(`#/${game}`);
  await visitor.visit(`#/${game}/levels`, ".level .name:not(:empty), .stop");
  await visitor.visit(`#/${game}/rules`);
}

/** What the menus show in other modes, the games' own settings, and the rest of the story. */
export async function menuVariants(visitor: Visitor): Promise<void> {
  const modes = {
    tanks: ["versus", "teams"],
    towers: ["trial", "endless"],
    muncher: ["daily", "hunt"],
  };
  for (const [game, names] of Object.entries(modes)) {
    await visitor.open(`#/${game}`);
    for (const mode of names) {
      await visitor.press(`app.games.${game}.modes.${mode}.name`);
      await visitor.look(`${game} menu in ${mode}`);
    }
  }
  await visitor.press("menus.parties.pair");
  await visitor.look("a menu for two");
  await visitor.visit("#/tanks/levels", ".level .name:not(:empty)");
  for (const game of ["tanks", "arena"]) await visitor.visit(`#/${game}/settings`);
  for (const page of ["replays", "unfinished"]) await visitor.visit(`#/woods/${page}`);
  for (const level of [5, 9, 13]) {
    await visitor.visit(`#/woods/story?level=${level}`);
    await visitor.press("round.nextPanel");
    await visitor.look(`the story before level ${level}, second panel`);
  }
}

export async function refusals(visitor: Visitor): Promise<void> {
  const { arcade, say } = visitor;
  await visitor.visit("#/replay?data=AAAA", "[role=alert]");
  await visitor.visit("#/tanks/play?mode=custom&map=none", "[role=alert]");
  await visitor.open("#/settings");
  await chooseFile(arcade, say("backup.importBackup"), "{");
  await visitor.stop("a damaged backup", "[role=alert]");
  await arcade.prefer({ musicVolume: 10 });
  const settings = { ...DEFAULT_SETTINGS, muted: true };
  await chooseFile(arcade, say("backup.importBackup"), backupOf({ settings }));
  await visitor.stop("a backup with other settings", "dialog");
}

/** Safari's warning and guide in a tab. */
export async function safariTab(visitor: Visitor): Promise<void> {
  const won = { game: "tanks", difficulty: "normal", level: 1, won: true, score: 9, medals: [] };
  await beIphone(visitor.page);
  await visitor.loadBackup(backupOf({ progress: [won] }));
  await visitor.open("#/");
  await visitor.stop("home in Safari", ".notice.saves");
  await visitor.peek("Safari's guide", visitor.button("app.install"));
  await visitor.press("install.move");
  await visitor.stop("saves that are copied", visitor.text("install.copied"));
}

export async function safariApp(visitor: Visitor): Promise<void> {
  await beIphone(visitor.page, { isInstalled: true });
  await visitor.open("#/");
  await visitor.stop("home in the installed app", ".notice.saves");
  await visitor.press("install.paste");
  await visitor.stop("nothing to paste", visitor.text("install.nothingPasted"));
}
