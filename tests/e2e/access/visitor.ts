/** Gets about the app by keys alone, in any language. `look` is called at each stop with its name. */

import { expect, type Locator, type Page } from "@playwright/test";
import { type Arcade, eventually } from "../rig/arcade.ts";
import { chooseFile } from "../rig/files.ts";
import { ANY, messagesIn, patternOf, type Values } from "./messages.ts";

/** All that a player types in the tour. It stays as it is in every language. */
export const TYPED = { bot: "Weaver", map: "notes.tmx", code: "ACDEFH", badCode: "B00" };

export class Visitor {
  readonly page: Page;
  readonly say: ReturnType<typeof messagesIn>;

  constructor(
    readonly arcade: Arcade,
    language: string,
    readonly look: (name: string) => Promise<void>,
  ) {
    this.page = arcade.page;
    this.say = messagesIn(language);
  }

  async stop(name: string, sign: string | Locator = "main button"): Promise<void> {
    const awaited = typeof sign === "string" ? this.page.locator(sign) : sign;
    await eventually(() => awaited.locator("visible=true").count(), name).toBeGreaterThan(0);
    // A page shows its title and Back while its contents are read from storage.
    await expect(this.page.locator(".page-body:empty")).toHaveCount(0);
    await this.look(name);
  }

  /** Returns once the screen before has gone. */
  async open(address: string): Promise<void> {
    const before = await this.page.$("main");
    await this.arcade.open(address);
    await before?.waitForElementState("hidden");
  }

  async visit(address: string, sign?: string | Locator): Promise<void> {
    await this.open(address);
    await this.stop(address.slice(2, 60) || "home", sign);
  }

  text(key: string, values?: Values): Locator {
    return this.page.getByText(new RegExp(patternOf(this.say(key, values))));
  }

  /** The first that is named by the message, in the uppermost dialog if there is one. */
  button(key: string, values?: Values): Locator {
    return this.named(this.say(key, values));
  }

  /** The first whose name starts with the message. */
  tile(key: string, values?: Values): Locator {
    return this.named(this.say(key, values) + ANY);
  }

  named(text: string): Locator {
    const name = new RegExp(`^${patternOf(text)}$`);
    const layer = this.page.locator("body, dialog[open]").last();
    return layer.getByRole("button", { name }).first();
  }

  /** Takes a message's key, or a control. */
  async press(button: string | Locator): Promise<void> {
    await (typeof button === "string" ? this.button(button) : button).press("Enter");
  }

  /** Opens a dialog and looks at it. Escape closes it, and the focus goes back to its button. */
  async peek(name: string, button = this.button(name), inside?: () => Promise<void>) {
    const dialogs = this.page.getByRole("dialog");
    const depth = await dialogs.count();
    await this.press(button);
    // Some dialogs open before their contents have loaded.
    await dialogs.nth(depth).locator("> header + *").first().waitFor({ state: "attached" });
    await this.look(name);
    await inside?.();
    await this.page.keyboard.press("Escape");
    await expect(dialogs).toHaveCount(depth);
    await expect(button).toBeFocused();
  }

  async loadBackup(text: string): Promise<void> {
    await this.arcade.open("#/settings");
    await chooseFile(this.arcade, this.say("backup.importBackup"), text);
    await this.text("backup.imported").waitFor();
  }
}
