/** A replay being watched: pause, scrubbing and taking over. */

import { tickRate } from "../../games/registry.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { clamp } from "../../shared/numbers.ts";
import { peopleOf } from "../../shared/round.ts";
import { sustained } from "../audio/loops.ts";
import { duckMusic } from "../audio/output.ts";
import { playEvents } from "../audio/soundtrack.ts";
import { Observable } from "../observable.ts";
import { keepAwake, resetZoom } from "../platform/device-features.ts";
import { onInterruption } from "../platform/interruptions.ts";
import { newId } from "../storage/new-id.ts";
import { setInspected } from "./inspect.ts";
import type { SessionRunner } from "./session-runner.ts";
import { scratchSlot } from "./slots.ts";
import { storeSave } from "./store-save.ts";

export class ReplayViewer {
  readonly isPlaying = new Observable(false);
  /** The position in whole seconds, which spares the screen from rendering at every tick. */
  readonly second = new Observable(0);
  /** The tick that is shown, or that is being sought. */
  private tick = 0;
  private readonly lifetime = new AbortController();
  private releaseWakeLock?: () => void;

  constructor(
    readonly runner: SessionRunner,
    readonly saved: SavedRound,
  ) {}

  /** Call after mounting, so that a replay left while loading makes no sound. */
  begin(): void {
    const { runner, saved } = this;
    const { signal } = this.lifetime;
    runner.kit.sounds.preloadEffects();
    runner.frame.subscribe((frame) => {
      playEvents(runner.kit.sounds, frame, runner.tickSeconds);
      if (!runner.isSeeking) this.moveTo(frame.tick);
      if (frame.tick >= saved.replay.ticks || !this.isPlaying.value) this.setPlaying(false);
    });
    onInterruption(() => this.setPlaying(false), signal);
    setInspected(runner, () => this.isPlaying.value, signal);
    signal.addEventListener("abort", () => {
      this.setPlaying(false);
      duckMusic(false);
    });
    this.setPlaying(true);
  }

  /** Playing from the end starts again. */
  setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.tick >= this.saved.replay.ticks) this.seek(0);
    this.isPlaying.set(isPlaying);
    this.runner.running = isPlaying;
    this.releaseWakeLock?.();
    this.releaseWakeLock = isPlaying ? keepAwake() : undefined;
    duckMusic(!isPlaying);
    if (isPlaying) resetZoom();
    else sustained.play(null);
  }

  seek(tick: number): void {
    this.moveTo(tick);
    this.runner.seek(this.tick);
  }

  /** Bots need their source code to continue, and shared replays do not include it. */
  get canTakeOver(): boolean {
    return !this.saved.replay.setup.bots || this.saved.sources !== undefined;
  }

  /** Turns the present moment into a suspended round that sets no record, and returns its id. */
  async takeOver(names: readonly string[]): Promise<string> {
    this.setPlaying(false);
    await this.runner.settle();
    const save = await this.runner.save();
    const { replay } = save;
    // A replay of the autopilot alone gives its first seat to the person.
    const people = peopleOf(replay.seats);
    const taken = people.length > 0 ? people : [0];
    const seats = replay.seats.map((holder, seat) =>
      taken.includes(seat) ? { name: names[taken.indexOf(seat)] ?? "", computer: false } : holder,
    );
    const { sources, parameters } = this.saved;
    const stored = await storeSave(
      { id: newId(), slot: scratchSlot(replay, replay.ticks), sources, parameters },
      { ...save, replay: { ...replay, seats, practice: true } },
    );
    return stored.id;
  }

  close(): void {
    this.lifetime.abort();
    this.runner.close();
  }

  private moveTo(tick: number): void {
    const { ticks } = this.saved.replay;
    this.tick = clamp(tick, 0, ticks);
    const seconds = this.tick / tickRate(this.saved.replay);
    this.second.set(this.tick === ticks ? Math.ceil(seconds) : Math.floor(seconds));
  }
}
