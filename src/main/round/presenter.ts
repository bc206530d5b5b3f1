/** What every played round does, on one device or online: its sound, vibration and controls. */

import type { Frame } from "../../shared/snapshot.ts";
import { sustained } from "../audio/loops.ts";
import { duckMusic } from "../audio/output.ts";
import { playEvents } from "../audio/soundtrack.ts";
import type { Controls } from "../input/controls.ts";
import { keepAwake, resetZoom, vibrate } from "../platform/device-features.ts";
import type { SessionRunner } from "./session-runner.ts";

export class Presenter {
  private releaseWakeLock?: () => void;
  private wasCounting = false;

  constructor(
    private readonly runner: SessionRunner,
    private readonly controls: Controls,
  ) {}

  show(phase: "playing" | "counting" | "paused" | "held" | "over"): void {
    this.releaseWakeLock?.();
    this.runner.running = phase === "playing";
    this.releaseWakeLock = this.runner.running ? keepAwake() : undefined;
    duckMusic(phase === "paused");
    if (this.runner.running && this.wasCounting) this.controls.dropTypedKeys();
    this.wasCounting = phase === "counting";
    if (phase === "playing" || phase === "counting") {
      resetZoom();
    } else {
      this.controls.releaseAll();
      sustained.play(null);
    }
  }

  play(frame: Frame): void {
    const { kit, localSeats, running, tickSeconds } = this.runner;
    playEvents(kit.sounds, frame, tickSeconds);
    // A frame in flight at the pause must not restart looping sounds.
    if (!running) sustained.play(null);
    const buzz = Math.max(0, ...frame.events.map(({ name }) => kit.vibrations[name ?? ""] ?? 0));
    if (buzz > 0 && localSeats.length > 0) vibrate(buzz);
  }

  /** Pausing clears input, so first play any command that was issued just before it. */
  flushCommands(): void {
    const { runner, controls } = this;
    if (runner.failure.value) return;
    if (!runner.running) controls.dropTypedKeys();
    const lists = controls.sample();
    if (lists.flat().some((action) => typeof action !== "string")) runner.playLast(lists);
  }

  async waitBeforeResult(): Promise<void> {
    const seconds = this.runner.kit.resultDelay?.(this.runner.config.setup);
    if (!seconds) return;
    sustained.play(null);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}
