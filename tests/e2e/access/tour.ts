/** Every screen and dialog, reached by keys alone. `look` is called at each with its name. */

import { expect } from "@playwright/test";
import { writeBackup } from "../../../src/shared/formats/backup.ts";
import { writeFileLink } from "../../../src/shared/formats/link.ts";
import type { Replay } from "../../../src/shared/formats/replay.ts";
import { DEFAULT_SETTINGS } from "../../../src/shared/formats/settings.ts";
import { importFiles } from "../../games/tanks/e2e/maps-rig.ts";
import type { Arcade } from "../rig/arcade.ts";
import { loadBackup } from "../rig/files.ts";
import { enterRoom, openRoom, shootOwnEagle } from "../rig/lobby.ts";
import { recordDemo, rerunInNode } from "../rig/recordings.ts";
import type { ProxiedRelay } from "../rig/relay.ts";

const STARTER = { kind: "bot", name: "Weaver", text: "this.pursue();\nconsole.log(this.x);\n" };

export class Tour {
  constructor(
    private readonly arcade: Arcade,
    private readonly look: (name: string) => Promise<void>,
  ) {}

  private async stop(name: string, sign = "main button"): Promise<void> {
    await this.arcade.page.locator(sign).locator("visible=true").first().waitFor();
    // A page shows its title and Back while its contents are read from storage.
    await expect(this.arcade.page.locator(".page-body:empty")).toHaveCount(0);
    await this.look(name);
  }

  private async visit(address: string, sign?: string): Promise<void> {
    const before = await this.arcade.page.$("main");
    await this.arcade.open(address);
    await before?.waitForElementState("hidden");
    await this.stop(address.slice(0, 40), sign);
  }

  private async press(name: string | RegExp): Promise<void> {
    const { page } = this.arcade;
    const dialogs = page.getByRole("dialog");
    const layer = (await dialogs.count()) > 0 ? dialogs.last() : page;
    await layer.getByRole("button", { name, exact: true }).first().press("Enter");
  }

  /** Opens a dialog and looks at it. Escape closes it, and the focus goes back to its button. */
  private async peek(name: string | RegExp, inside?: () => Promise<void>): Promise<void> {
    const { page } = this.arcade;
    const depth = await page.getByRole("dialog").count();
    await this.press(name);
    // Some dialogs open before their contents have loaded.
    await page
      .getByRole("dialog")
      .nth(depth)
      .locator("> header + *")
      .first()
      .waitFor({ state: "attached" });
    await this.look(`the dialog behind ${name}`);
    await inside?.();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(depth);
    await expect(page.locator("button:focus")).toHaveAccessibleName(name);
  }

  async arcadeScreens(): Promise<void> {
    await this.visit("#/");
    await this.peek("Install");
    await this.visit("#/settings");
    await this.press(/^Player 1: Up/);
    await this.arcade.page.keyboard.press("s");
    await this.stop("a clash of keys", "dialog");
    await this.visit("#/woods/story?level=1");
    await this.visit("#/tanks/watch?round=none", "dialog");
  }

  async menusOf(game: string): Promise<void> {
    for (const page of ["", "/levels", "/rules"]) await this.visit(`#/${game}${page}`);
  }

  /** The autopilot's round is taken up just before its end. */
  async roundOf(game: string): Promise<void> {
    await this.finish((await recordDemo(game, 1, 1)).replay, 1);
  }

  private async finish(whole: Replay, people: number): Promise<void> {
    const { game } = whole;
    const seats = whole.seats.map((_, seat) => ({ name: "", computer: seat >= people }));
    const replay = { ...(await rerunInNode(whole, whole.ticks - 1)).replay, seats };
    const rounds = [{ id: game, shelf: "suspended", savedAt: 1, replay }];
    const nothing = { progress: [], userFiles: [], unreadable: [] };
    await loadBackup(this.arcade, writeBackup({ ...nothing, settings: DEFAULT_SETTINGS, rounds }));
    await this.arcade.open(`#/${game}/continue?round=${game}`);
    await this.arcade.dialog("Paused").waitFor();
    await this.press("Continue");
    await this.stop(`the result of ${game}`, "dialog.result");
  }

  async pauseAndReplays(): Promise<void> {
    await this.arcade.play("#/tanks/play?level=1&seed=7&difficulty=easy");
    await this.arcade.page.keyboard.press("p");
    await this.stop("pause", "dialog");
    await this.peek("Settings");
    await this.press("Continue");
    await this.arcade.page.keyboard.press("Escape");
    await this.arcade.dialog("Leave this round?").waitFor();
    await this.look("the question of leaving");
    await this.visit("#/", ".resume");
    await this.visit("#/tanks/replays", ".entry");
    await this.peek("Paste a link");
    await this.peek("Delete this replay");
    await this.press(/Won/);
    await this.stop("the viewer", ".transport");
    await this.peek("Share");
  }

  /** A race that four computers have all but finished is taken up by two people. */
  async party(): Promise<void> {
    const race = await recordDemo("muncher", 1, 1, "--mode", "orchard", "--players", "4");
    await this.finish(race.replay, 2);
    await this.press(/^Tally/);
    await this.stop("the tally", ".tally-table");
    await this.press("Join as Player 2");
    await this.press("Give a seat to the computer");
    await this.press("Tank Battle");
    await this.press("Teams");
    await this.look("a party of three, in teams");
  }

  async joining(): Promise<void> {
    await this.visit("#/join");
    await this.visit("#/join/B00", ".warning");
    await this.visit("#/join/ACDEFH", ".code-form");
  }

  /** This device hosts `guest`, and later becomes its guest. */
  async room(guest: Arcade, relay: ProxiedRelay): Promise<void> {
    const { arcade } = this;
    const code = await openRoom(arcade, "#/arena/host?as=screen");
    await this.look("a television's lobby");
    await this.press("Play");
    await this.press("Change");
    await this.stop("the choice of bots", "dialog .bot-card");
    await this.press("Tank Battle");
    await this.press("Hard");
    await this.stop("the choice of a level", "dialog .level");
    await this.press(/^Level 5 /);
    await enterRoom(guest, code);
    await expect(arcade.control("start-round")).toBeEnabled();
    await this.look("a host's lobby");
    await this.peek("Enlarge the QR code");
    await this.peek(/^Remove/);

    await this.press("Start");
    await arcade.expectStatus("playing");
    await arcade.page.keyboard.press("p");
    await this.stop("a shared pause", "dialog");
    await relay.kill();
    await arcade.button("Leave for now").waitFor();
    await this.look("a pause with no connection");
    await relay.start();
    await arcade.button("Leave").waitFor();
    await this.press("Continue");
    await shootOwnEagle(arcade);
    await this.look("a host's result");
    await this.press("Picture messages");
    await this.look("a result's picture messages");

    await enterRoom(arcade, await openRoom(guest, "#/muncher/host"));
    await this.look("a guest's lobby");
  }

  async maps(): Promise<void> {
    const { arcade } = this;
    await this.visit("#/tanks/maps");
    await importFiles(arcade, { "notes.tmx": "<map" });
    await arcade.page.getByText("Not imported").waitFor();
    await this.look("an import");
    await arcade.page.keyboard.press("Escape");
    await this.peek("New map");
    await this.press("New map");
    await this.press(/^Open field/);
    await this.stop("the map editor", ".map-field");
    await this.peek(/^Map settings/, async () => {
      for (const tab of ["Size", "Enemies"]) {
        await this.press(tab);
        await this.look(`a map's ${tab}`);
      }
    });
    await this.visit("#/tanks/maps", ".levels .name");
    let link = "";
    await this.peek(/^My map 1/, async () => {
      await this.peek("Rename");
      await this.peek("Share", async () => {
        link = await arcade.page.getByRole("textbox", { name: "Link" }).inputValue();
      });
    });
    await this.visit(new URL(link).hash, ".shared-map");
  }

  async workshop(): Promise<void> {
    const { arcade } = this;
    await this.visit("#/arena/lesson?level=1");
    await this.peek("Solution");
    for (const pane of ["Reference", "Code"]) {
      await this.press(pane);
      await this.look(`a lesson's ${pane}`);
    }
    await this.visit(
      new URL(writeFileLink("http://localhost/", "arena", STARTER)).hash,
      ".cm-line",
    );
    await this.press("Save");
    await arcade.button("Test").waitFor();
    await this.press("Bot");
    await this.look("a bot's page");
    await this.visit("#/arena/bots");
    await this.peek(/^More about/);
    await this.visit("#/arena/edit?bot=ace", ".cm-line");
    for (const page of ["match", "drive", "league"]) await this.visit(`#/arena/${page}`);
    for (const name of ["Hunter", "Magpie", "Dodger", "Ace", "Weaver"]) await this.press(name);
    await this.press(/^Play the league/);
    await arcade.page.getByText("Open a bot to see its matches").waitFor();
    await this.look("a league's table");
    await this.peek(/^1 /);

    await arcade.play("#/arena/play?bots=hunter,dice&seed=7");
    await this.press("Hold");
    await this.look("the debugger's standings");
    await this.press("Hunter");
    await this.press("Fields");
    await this.look("the debugger's fields");
    await arcade.play("#/arena/play?level=1");
    await arcade.button("Hold").waitFor();
    for (const speed of [1, 2, 4]) await this.press(`Speed ×${speed}`);
    await this.stop("the result of a lesson", "dialog.result");
  }
}
