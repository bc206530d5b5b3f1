/** The arcade in one engine, worked through its buttons and `window.arcade.inspect()`. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Engine, until } from "./engine.ts";

export class Tab {
  constructor(
    readonly engine: Engine,
    readonly site: string,
    private readonly pictures: string,
  ) {}

  /** Runs a function in the page. What goes in and comes out is JSON. */
  async run<Given, Value>(code: (given: Given) => Value, given?: Given): Promise<Awaited<Value>> {
    // tsx wraps named functions in a call of `__name`, which the page does not have.
    const expression = `(async (__name) =>
      JSON.stringify((await (${code})(${JSON.stringify(given)})) ?? null))((named) => named)`;
    return JSON.parse(await this.engine.evaluate(expression));
  }

  async load(): Promise<void> {
    await this.engine.open(this.site);
    await this.run(() => {
      const note = (fault: unknown) => {
        sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
      };
      addEventListener("error", ({ message }) => note(message));
      addEventListener("unhandledrejection", ({ reason }) => note(reason));
      addEventListener("securitypolicyviolation", ({ blockedURI }) =>
        note(`Refused ${blockedURI}`),
      );
    });
  }

  /** Uncaught errors and violations of the policy since the last call. */
  takeErrors(): Promise<string | null> {
    return this.run(() => {
      const faults = sessionStorage.getItem("faults");
      sessionStorage.removeItem("faults");
      return faults;
    });
  }

  async go(address: string): Promise<void> {
    await this.run((address) => {
      document.querySelector("main")?.setAttribute("data-left", "");
      location.hash = address;
    }, address);
    await this.waitFor("main:not([data-left])");
  }

  async waitFor(selector: string): Promise<void> {
    await until(selector, async () => {
      const warning = await this.run(() => document.querySelector(".warning")?.textContent);
      if (warning) throw new Error(`The arcade says: ${warning}`);
      return this.run((selector) => document.querySelector(selector) !== null, selector);
    });
  }

  press(label: string): Promise<void> {
    return this.click(`button[aria-label="${label}"]`);
  }

  async click(selector: string): Promise<void> {
    await this.waitFor(selector);
    await this.run((selector) => document.querySelector<HTMLElement>(selector)?.click(), selector);
  }

  chooseFile(text: string): Promise<void> {
    return this.run((text) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "chosen.json"));
      const input = document.querySelector("input[type=file]") as HTMLInputElement;
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    }, text);
  }

  async runUntil(tick: number) {
    return until(`tick ${tick}`, async () => {
      const round = await this.run(() => window.arcade.inspect());
      return round && round.tick >= tick ? round : null;
    });
  }

  /** Returns the PNG that it saves. */
  async takeScreenshot(name: string): Promise<Buffer> {
    const file = `${this.engine.name.split(" ")[0]}-${name}.png`.toLowerCase();
    await this.run(async () => {
      await Promise.all([document.fonts.ready, ...[...document.images].map((one) => one.decode())]);
    });
    const picture = Buffer.from(await this.engine.screenshot(), "base64");
    await writeFile(join(this.pictures, file), picture);
    return picture;
  }
}
