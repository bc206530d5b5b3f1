/** A stand-in for a gamepad in the standard mapping. */

import type { JSHandle } from "@playwright/test";
import type { Arcade } from "./arcade.ts";

const BUTTONS = { a: 0, b: 1, x: 2, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;

type Button = keyof typeof BUTTONS;

interface Device {
  index: number;
  axes: number[];
  buttons: { pressed: boolean }[];
}

export class Gamepad {
  private constructor(
    private readonly arcade: Arcade,
    private readonly device: JSHandle<Device>,
  ) {}

  static async plugIn(arcade: Arcade): Promise<Gamepad> {
    const device = await arcade.page.evaluateHandle(() => {
      const others = navigator.getGamepads().filter((pad) => pad !== null);
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = {
        id: "Pad",
        index: others.length,
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons,
      };
      Object.assign(navigator, { getGamepads: () => [...others, pad] });
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
      return pad;
    });
    return new Gamepad(arcade, device);
  }

  async unplug(): Promise<void> {
    await this.device.evaluate((gamepad) => {
      const left = navigator
        .getGamepads()
        .map((pad) => (pad?.index === gamepad.index ? null : pad));
      Object.assign(navigator, { getGamepads: () => left });
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
    });
  }

  /** Comes back in its old place, as a pad does when it wakes. */
  async wake(): Promise<void> {
    await this.device.evaluate((gamepad) => {
      const others = navigator.getGamepads().filter((pad) => pad !== null);
      const pads = [...others, gamepad].sort((a, b) => a.index - b.index);
      Object.assign(navigator, { getGamepads: () => pads });
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    });
  }

  /** y points down. */
  async tilt(x: number, y: number): Promise<void> {
    await this.device.evaluate((pad, axes) => void pad.axes.splice(0, 2, ...axes), [x, y]);
  }

  /** Pads are polled, so each change is held for long enough to be seen. */
  async hold(button: Button, pressed = true): Promise<void> {
    await this.device.evaluate(
      (pad, { index, pressed }) => void pad.buttons.splice(index, 1, { pressed }),
      { index: BUTTONS[button], pressed },
    );
    await this.arcade.drawFrames(2);
  }

  async press(button: Button): Promise<void> {
    // In one call, since a direction that is held for long repeats.
    await this.device.evaluate(async (pad, index) => {
      for (const pressed of [true, false]) {
        pad.buttons.splice(index, 1, { pressed });
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }, BUTTONS[button]);
  }
}
