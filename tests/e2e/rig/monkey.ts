/** A seeded monkey. It does what hands and phones do, at random, and knows no screen. */

import { expect } from "@playwright/test";
import { fraction, pick, type Random } from "../../../src/worker/core/random.ts";
import { type Arcade, eventually } from "./arcade.ts";
import { loseGraphics, turn } from "./device.ts";
import type { Point, Thumbs } from "./thumbs.ts";

const KEYS = `KeyW KeyA KeyS KeyD Space Enter ArrowUp ArrowDown ArrowLeft ArrowRight KeyP Escape Tab
  Backspace Digit1 Digit0 KeyF BracketRight Control+KeyZ Control+Enter`.split(/\s+/);
const TEXTS = ["<b>&amp;", "نور 李 😀", "0", "999", "-1", " ", "this.fire();", "}{", "for(;;);"];
const CONTROLS = "button:enabled, summary, input, textarea, [contenteditable=true], [data-control]";
/** The labels that lead toward the home screen, the most direct first. */
const WAYS_OUT = [
  "Leave",
  "To menu",
  "Menu",
  "Back",
  "Back to the arcade",
  "Close",
  "Cancel",
  "Skip",
  "Pause",
  // A round that a game's own page started leads back there.
  "Edit code",
  "Edit map",
  "My maps",
  "League",
];

export class Monkey {
  /** What it has done, and where. */
  readonly diary: string[] = [];

  constructor(
    private readonly arcade: Arcade,
    private readonly thumbs: Thumbs,
    private readonly random: Random,
  ) {
    // A picker that is listened for never opens.
    arcade.page.on("filechooser", () => undefined);
  }

  async move(): Promise<void> {
    const moves = Object.entries(this.moves());
    const [name, [, make]] = pick(
      this.random,
      moves.flatMap((move) => Array(move[1][0]).fill(move)),
    );
    this.diary.push(`${this.arcade.address} ${name}`);
    await make();
  }

  /** From anywhere, the buttons on the screen must lead home: an iPhone has no Back gesture. */
  async findWayHome(): Promise<void> {
    const { arcade } = this;
    await this.thumbs.liftAll();
    const devTools = await arcade.page.context().newCDPSession(arcade.page);
    const takeStep = async () => {
      // Outside a round, a page that was pinched larger can be pinched back.
      const canPinch = () => visualViewport.scale > 1 && !document.querySelector("[data-steering]");
      if (await arcade.page.evaluate(canPinch)) {
        await devTools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
      }
      const { alerts, place } = await arcade.page.evaluate(lookForWayOut, WAYS_OUT);
      expect(alerts).not.toMatch(/fault of its own|stopped|could not be loaded/);
      if (place) await this.thumbs.tap(place);
      await arcade.drawFrames(2);
      return arcade.page.evaluate(() => Boolean(document.querySelector("main.home")));
    };
    await eventually(takeStep, "a way home").toBe(true);
    await devTools.detach();
  }

  /** Each with its weight. */
  private moves(): Record<string, [number, () => Promise<unknown>]> {
    const { arcade, thumbs } = this;
    const { page } = arcade;
    return {
      "tap a control": [40, async () => thumbs.tap(await this.control())],
      "tap a control twice": [4, async () => this.tapTwice(await this.control())],
      "tap anywhere": [10, () => thumbs.tap(this.point())],
      drag: [8, () => this.drag(1)],
      "drag two fingers": [3, () => this.drag(2)],
      "press a key": [14, () => page.keyboard.press(pick(this.random, KEYS))],
      "hold a key": [3, () => page.keyboard.down(pick(this.random, KEYS.slice(0, 10)))],
      type: [4, () => page.keyboard.insertText(pick(this.random, TEXTS))],
      wait: [4, () => arcade.drawFrames(8)],
      rotate: [3, () => turn(arcade)],
      Back: [2, () => this.goBack()],
      "hide and show": [3, () => arcade.setHidden(true).then(() => arcade.setHidden(false))],
      "lose graphics": [1, () => loseGraphics(arcade)],
    };
  }

  /** Back on the home screen would leave the app, as it should. */
  private goBack(): Promise<void> {
    return this.arcade.page.evaluate(async () => {
      if (history.state.trail.length === 0) return;
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    });
  }

  private async tapTwice(point: Point): Promise<void> {
    await this.thumbs.tap(point);
    await this.thumbs.tap(point);
  }

  private async drag(fingers: number): Promise<void> {
    const down = [];
    while (down.length < fingers) down.push(await this.thumbs.press(this.point()));
    for (const thumb of down) await thumb.moveTo(this.point());
    await this.thumbs.liftAll();
  }

  private async control(): Promise<Point> {
    const spare = this.point();
    const found = await this.arcade.page.evaluate(findControl, [
      CONTROLS,
      fraction(this.random),
    ] as const);
    this.diary.push(`  ${found?.name}`);
    return found ? { x: found.x, y: found.y } : spare;
  }

  private point(): Point {
    const { width, height } = this.arcade.page.viewportSize();
    return { x: fraction(this.random) * width, y: fraction(this.random) * height };
  }
}

/** Runs in the page, once it has stopped loading. */
async function findControl([selector, chance]: readonly [string, number]) {
  while (document.querySelector("#app > .loading")) await new Promise(requestAnimationFrame);
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...top.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const control = controls[Math.floor(chance * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? control.textContent.slice(0, 40);
  const { offsetLeft, offsetTop } = visualViewport;
  return { name, x: x + width / 2 - offsetLeft, y: y + height / 2 - offsetTop };
}

/** Runs in the page. A button counts only if a finger would land on it. */
function lookForWayOut(labels: string[]) {
  const alerts = [...document.querySelectorAll(".warning")].map((one) => one.textContent).join();
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  for (const label of labels) {
    for (const button of top.querySelectorAll("button")) {
      if ((button.ariaLabel ?? button.textContent) !== label) continue;
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      const place = { x: x + width / 2, y: y + height / 2 };
      if (button.contains(document.elementFromPoint(place.x, place.y))) return { alerts, place };
    }
  }
  return { alerts, place: null };
}
