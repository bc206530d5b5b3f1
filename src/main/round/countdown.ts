/** Three, two, one: a moment to find the controls before play goes on. */

import { playInterfaceSound } from "../audio/interface-sounds.ts";

const FROM = 3;
const STEP_MILLISECONDS = 400;

export class Countdown {
  private timer?: ReturnType<typeof setTimeout>;

  /** `onCount` gets 0 when play begins. */
  constructor(private readonly onCount: (count: number) => void) {}

  start(count = FROM): void {
    this.stop();
    playInterfaceSound(count > 0 ? "count" : "go");
    if (count > 0) this.timer = setTimeout(() => this.start(count - 1), STEP_MILLISECONDS);
    this.onCount(count);
  }

  skip(): void {
    this.start(0);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
