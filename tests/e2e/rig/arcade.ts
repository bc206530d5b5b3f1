/** One tab of the arcade, as a player and the public interfaces see it. It knows no game. */

import { expect, type Locator, type Page } from "@playwright/test";
import type { Inspection } from "../../../src/main/round/inspect.ts";
import { toDocument } from "../../../src/shared/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from "../../../src/shared/formats/settings.ts";

const SETTINGS_KEY = "pocket-arcade.settings";

/** Playwright's own intervals grow to a second, which would be most of a test's time. */
export function eventually<Value>(read: () => Promise<Value> | Value, message?: string) {
  return expect.poll(read, { intervals: [25], message });
}

export class Arcade {
  constructor(
    readonly page: Page,
    private readonly site: string,
  ) {}

  /** Loads the app, or if it is loaded, changes the address as someone typing it would. */
  async open(address = "#/"): Promise<void> {
    await this.page.goto(this.site + address);
  }

  /** Opens the address of a round, and waits until it runs. */
  async play(address: string): Promise<void> {
    await this.open(address);
    await this.expectStatus("playing");
  }

  /** As `play`, from a round of another game. */
  async enter(game: string, address: string): Promise<void> {
    await this.open(address);
    await eventually(() => this.inspect(), game).toMatchObject({ game, status: "playing" });
  }

  get address(): string {
    return new URL(this.page.url()).hash;
  }

  /** Stores the defaults with these changes, as another tab would. The app must be open. */
  async prefer(changes: Partial<Settings>): Promise<void> {
    const text = JSON.stringify(toDocument(SETTINGS, { ...DEFAULT_SETTINGS, ...changes }));
    await this.page.evaluate(
      ({ key, text }) => {
        localStorage.setItem(key, text);
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      { key: SETTINGS_KEY, text },
    );
  }

  /** A string must be the whole name. */
  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  dialog(title: string | RegExp): Locator {
    return this.page.getByRole("dialog", { name: title, exact: true });
  }

  heading(title: string): Locator {
    return this.page.getByRole("heading", { level: 1, name: title, exact: true });
  }

  control(name: string): Locator {
    return this.page.locator(`[data-control="${name}"]`);
  }

  inspect(): Promise<Inspection | null> {
    return this.page.evaluate(() => window.arcade.inspect());
  }

  /** As `inspect`, where a round must be open. */
  async round<State = unknown>(): Promise<Inspection & { state: State }> {
    const round = await this.inspect();
    if (!round) throw new Error("No round is open");
    return round as Inspection & { state: State };
  }

  /** Null is the status outside a round. */
  async expectStatus(status: Inspection["status"] | null): Promise<void> {
    await eventually(async () => (await this.inspect())?.status ?? null, "status").toBe(status);
  }

  /** One list for each player. */
  async expectActions(...lists: string[][]): Promise<void> {
    await eventually(async () => (await this.inspect())?.actions, "actions").toEqual(lists);
  }

  /** For showing that input changes nothing: the lists are still these some ticks later. */
  async expectActionsToStay(...lists: string[][]): Promise<void> {
    await this.runFor(8);
    expect((await this.round()).actions).toEqual(lists);
  }

  async runUntil(tick: number): Promise<void> {
    await eventually(async () => (await this.inspect())?.tick ?? -1, "tick").toBeGreaterThanOrEqual(
      tick,
    );
  }

  async runFor(ticks: number): Promise<void> {
    await this.runUntil((await this.round()).tick + ticks);
  }

  /** The display goes on, and the round does not. */
  async expectStandstill(): Promise<void> {
    const { tick } = await this.round();
    await this.drawFrames(5);
    expect((await this.round()).tick).toBe(tick);
  }

  drawFrames(count: number): Promise<void> {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Returns the round as it then stands. */
  async pause<State = unknown>() {
    await this.control("pause").click();
    await this.expectStatus("paused");
    return this.round<State>();
  }

  async resume(): Promise<void> {
    await this.dialog("Paused").getByRole("button", { name: "Continue" }).click();
    await this.expectStatus("playing");
  }

  /** A headless tab is always visible, so an app switch is played to the page. */
  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate((hidden) => {
      const visibilityState = hidden ? "hidden" : "visible";
      for (const [name, value] of Object.entries({ hidden, visibilityState })) {
        Object.defineProperty(document, name, { value, configurable: true });
      }
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Ends the tab as a phone does: the page gets no word of it. */
  async kill(): Promise<void> {
    await this.page.evaluate(() => {
      for (const type of ["blur", "visibilitychange", "pagehide", "freeze"]) {
        addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
      }
    });
    await this.page.close();
  }
}
