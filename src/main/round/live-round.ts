/** A round that people are playing: its input, sound, pauses and saves. */

import { GAMES } from "../../games/registry.ts";
import { MAX_TICKS } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { RoundResult } from "../../shared/round.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { playInterfaceSound } from "../audio/interface-sounds.ts";
import { duckMusic } from "../audio/output.ts";
import { Failure } from "../failure.ts";
import { Controls } from "../input/controls.ts";
import { usesTouch } from "../input/device.ts";
import { Observable } from "../observable.ts";
import { onInterruption } from "../platform/interruptions.ts";
import { listingOf } from "../storage/list-round.ts";
import { askToKeepStorage } from "../storage/persistence.ts";
import { archiveRound, deleteRounds, findRound } from "../storage/rounds.ts";
import { settings } from "../storage/settings.ts";
import { Countdown } from "./countdown.ts";
import { markHintsLearned } from "./hints.ts";
import { setInspected } from "./inspect.ts";
import { Presenter } from "./presenter.ts";
import type { RoundSaver } from "./round-saver.ts";
import type { SessionRunner } from "./session-runner.ts";
import { SCRATCH_SECONDS } from "./slots.ts";

/** Seconds of play between saves, and so the most that a killed tab can lose. */
export const AUTOSAVE_SECONDS = 3;

export interface Ending {
  result: RoundResult;
  /** The stored replay. */
  saved: SavedRound;
}

export type Phase =
  | { name: "playing" }
  /** `asking`: Escape was pressed, so show the leave confirmation. */
  | { name: "paused"; asking: boolean }
  /** Paused without a dialog, for debugging bots. */
  | { name: "held" }
  | { name: "counting"; count: number }
  | { name: "over"; ending: Ending };

const PAUSED: Phase = { name: "paused", asking: false };

export class LiveRound {
  readonly phase: Observable<Phase>;
  readonly controls: Controls;
  /** Another tab played this round to its end while it was paused here. */
  readonly hasEndedElsewhere = new Observable(false);
  private readonly lifetime = new AbortController();
  private savedTick: number;
  private hasBegun = false;
  private isEnding = false;
  /** Whether the players need a moment to find their controls before play goes on. */
  private needsCountdown = true;
  private readonly countdown = new Countdown((count) =>
    this.enter(count > 0 ? { name: "counting", count } : { name: "playing" }),
  );
  private readonly presenter: Presenter;
  private ending?: Ending;

  constructor(
    readonly runner: SessionRunner,
    readonly saver: RoundSaver,
    /** A finished round opens on its result. */
    start: "playing" | "paused" | Ending,
  ) {
    const { signal } = this.lifetime;
    const { game, config, frame, localSeats } = runner;
    const isPlaying = start === "playing" && !document.hidden;
    this.ending = typeof start === "object" ? start : undefined;
    this.isEnding = this.ending !== undefined;
    const stopped: Phase = this.ending ? { name: "over", ending: this.ending } : PAUSED;
    this.phase = new Observable<Phase>(isPlaying ? { name: start } : stopped);
    this.savedTick = frame.value.tick;
    this.controls = new Controls(
      GAMES[game],
      { ...config, localSeats },
      {
        isSteering: () => this.isUnderWay,
        onPause: () => (this.isUnderWay ? this.pause() : this.resume()),
        onEscape: () =>
          this.phase.value.name === "paused" ? this.resume() : this.pause({ asking: true }),
      },
      signal,
    );
    this.presenter = new Presenter(runner, this.controls);
    runner.sample = () => markHintsLearned(this.controls.sample(frame.value.tick), localSeats);
    runner.gameSpeed = () => settings.value.gameSpeed / 100;
    frame.subscribe((next) => this.onFrame(next));
    runner.failure.subscribe(() => this.interrupt());
    onInterruption(() => this.interrupt(), signal);
  }

  /** Call after mounting, so that a round left while loading makes no sound and is not saved. */
  begin(): void {
    const { runner, phase, lifetime } = this;
    const { kit, frame } = runner;
    this.hasBegun = true;
    setInspected(runner, () => phase.value.name === "playing", lifetime.signal);
    kit.sounds.preloadEffects();
    this.enter(phase.value);
    this.save();
    // Tick 0 has no music event yet; skipping it keeps the music playing across a retry.
    if (frame.value.tick > 0) this.onFrame(frame.value);
  }

  get isUnderWay(): boolean {
    return this.phase.value.name === "playing" || this.phase.value.name === "counting";
  }

  pause({ asking = false } = {}): void {
    if (!this.isUnderWay && this.phase.value.name !== "held") return;
    this.needsCountdown = usesTouch.value;
    this.flushCommands();
    this.enter({ name: "paused", asking });
    playInterfaceSound("pause");
    this.saveWithJournal();
  }

  /** Pauses a bots-only round without a dialog, even after it has ended. */
  hold(): void {
    this.enter({ name: "held" });
    this.saveWithJournal();
  }

  interrupt(): void {
    if (this.isUnderWay) this.pause();
    else this.saveWithJournal();
    this.needsCountdown = true;
  }

  resume(): void {
    const { failure, frame, config } = this.runner;
    if (this.isUnderWay || this.phase.value.name === "over" || failure.value) return;
    if (!this.isEnding) void this.checkOtherTabs();
    if (frame.value.result && this.ending) this.enter({ name: "over", ending: this.ending });
    else if (this.needsCountdown && config.seats.length > 0) this.countdown.start();
    else this.countdown.skip();
  }

  private async checkOtherTabs(): Promise<void> {
    const stored = await findRound(this.saver.id);
    if (stored?.replay.result && !this.lifetime.signal.aborted) this.hasEndedElsewhere.set(true);
  }

  /** Removes the round from Continue. Returns its id, or undefined if it had finished. */
  async abandon(): Promise<string | undefined> {
    const saved = await this.saver.save();
    if (saved.replay.result) return undefined;
    await archiveRound(saved.id);
    return saved.id;
  }

  /** Deletes a round that has barely begun, and says whether it was one. */
  async discardIfBrief(): Promise<boolean> {
    const listing = listingOf(await this.saver.save());
    const isBrief = !listing.result && listing.seconds < SCRATCH_SECONDS;
    if (isBrief) await deleteRounds([listing]);
    return isBrief;
  }

  close(): void {
    if (this.hasBegun) {
      this.flushCommands();
      this.enter(PAUSED);
      this.saveWithJournal();
      duckMusic(false);
    }
    this.lifetime.abort();
    this.runner.close();
  }

  private flushCommands(): void {
    if (this.isUnderWay) this.presenter.flushCommands();
  }

  private enter(phase: Phase): void {
    if (phase.name !== "counting") this.countdown.stop();
    this.phase.set(phase);
    this.presenter.show(phase.name);
  }

  private onFrame(frame: Frame): void {
    const { running, tickSeconds } = this.runner;
    this.presenter.play(frame);
    if (frame.tick >= MAX_TICKS) this.runner.fail(new Failure({ kind: "too-long" }));
    const seconds = (frame.tick - this.savedTick) * tickSeconds;
    if (frame.result && this.ending && running) this.enter({ name: "over", ending: this.ending });
    else if (frame.result) this.end(frame.result);
    else if (seconds >= AUTOSAVE_SECONDS) this.save();
  }

  /** On a worker failure the previous save remains, and the runner reports the error. */
  private save(): void {
    this.savedTick = this.runner.frame.value.tick;
    this.saver.save().catch((error) => this.runner.fail(error));
  }

  /** Also writes the synchronous journal, in case the page closes before the worker answers. */
  private saveWithJournal(): void {
    // Do not journal input that crashed the worker: recovery would crash again.
    if (!this.hasBegun || this.runner.failure.value || this.hasEndedElsewhere.value) return;
    this.saver.writeJournal();
    this.save();
  }

  private end(result: RoundResult): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.saver.writeJournal();
    Promise.all([this.saver.save(), this.presenter.waitBeforeResult()]).then(
      ([saved]) => this.showEnding({ result, saved }),
      (error) => this.runner.fail(error),
    );
  }

  private showEnding(ending: Ending): void {
    this.ending = ending;
    // The debugger may have rewound in the meantime.
    const isAtEnd = !this.lifetime.signal.aborted && this.runner.frame.value.result;
    if (isAtEnd) this.enter({ name: "over", ending });
    if (ending.result.outcome === "won") askToKeepStorage();
  }
}
