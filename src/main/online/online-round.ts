/** A round that is played in a room: this device's input, sound, shared pauses and saves. */

import { GAMES, type GameId } from "../../games/registry.ts";
import { MAX_TICKS } from "../../shared/formats/replay.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { playInterfaceSound } from "../audio/interface-sounds.ts";
import { duckMusic } from "../audio/output.ts";
import { downloaded, Failure, valueOrFail } from "../failure.ts";
import { Controls } from "../input/controls.ts";
import { Observable } from "../observable.ts";
import { onInterruption } from "../platform/interruptions.ts";
import { Countdown } from "../round/countdown.ts";
import { markHintsLearned } from "../round/hints.ts";
import { setInspected } from "../round/inspect.ts";
import { AUTOSAVE_SECONDS, type Ending } from "../round/live-round.ts";
import { Presenter } from "../round/presenter.ts";
import { SessionRunner } from "../round/session-runner.ts";
import type { OnlineStatus } from "../simulation/api.ts";
import { simulation } from "../simulation/client.ts";
import { countsForTally } from "../storage/evening.ts";
import { askToKeepStorage } from "../storage/persistence.ts";
import { loadViewKit } from "../views/load-view.ts";
import { OnlineFrames } from "./online-frames.ts";
import { findOnlineSave, OnlineSaver } from "./online-saver.ts";
import { type CurrentRound, type Room, seatsOwnedBy } from "./room.ts";
import { vocabularyOf } from "./vocabulary.ts";

export type OnlinePhase =
  | { name: "playing" }
  | { name: "counting"; count: number }
  /** `by` is a member's id. */
  | { name: "paused"; by: string }
  | { name: "over"; ending: Ending };

/** What the players are told. The numbers are seats. */
export type RoundNews = Pick<OnlineStatus, "isCatchingUp" | "waitingFor" | "minded" | "desyncs">;

export class OnlineRound {
  readonly phase = new Observable<OnlinePhase>({ name: "playing" });
  readonly status = new Observable<RoundNews>({
    isCatchingUp: false,
    waitingFor: [],
    minded: [],
    desyncs: 0,
  });
  readonly controls: Controls;
  private readonly lifetime = new AbortController();
  private readonly presenter: Presenter;
  private readonly countdown = new Countdown((count) =>
    this.enter(count > 0 ? { name: "counting", count } : { name: "playing" }),
  );
  private savedTick = 0;
  private isEnding = false;
  private hasBegun = false;
  private hasPlayed = false;

  private constructor(
    private readonly room: Room,
    readonly round: CurrentRound,
    readonly runner: SessionRunner,
    private readonly frames: OnlineFrames,
    private readonly saver: OnlineSaver,
  ) {
    const { config, localSeats } = runner;
    const toggle = () => (this.isUnderWay ? this.pause() : this.resume());
    const handlers = { isSteering: () => this.isUnderWay, onPause: toggle, onEscape: toggle };
    const seats = { setup: config.setup, localSeats };
    this.controls = new Controls(GAMES[runner.game], seats, handlers, this.lifetime.signal);
    this.presenter = new Presenter(runner, this.controls);
    runner.sample = () => {
      const tick = runner.frame.value.tick + (frames.status.value?.inputDelay ?? 0);
      return markHintsLearned(this.controls.sample(tick), localSeats);
    };
    runner.gameSpeed = () => (round.gameSpeed / 100) * (frames.status.value?.pace ?? 1);
    frames.onError = (error) => runner.fail(error);
  }

  static async open(room: Room): Promise<OnlineRound> {
    const { round, self } = room;
    if (!round) throw new Failure({ kind: "missing" });
    const { id, config, owners } = round;
    const game = config.game as GameId;
    const [kit, earlier] = await Promise.all([downloaded(loadViewKit(game)), findOnlineSave(id)]);
    const saved = earlier && { input: earlier.saved.replay, ticks: earlier.ticks };
    const setup = { id, config, self, owners, saved, vocabulary: vocabularyOf(config) };
    const client = simulation();
    const opened = valueOrFail(await client.call((worker) => worker.openOnline(setup)));

    const sources = round.sources ?? earlier?.saved.sources;
    const bots = sources && (await kit.startBots?.(config, sources));
    const frames = new OnlineFrames(room, round, client, opened, bots);
    const localSeats = seatsOwnedBy(round, self);
    const runner = await SessionRunner.attach(game, opened, frames, { localSeats });
    const saver = new OnlineSaver(round, localSeats, sources, earlier?.saved);
    return new OnlineRound(room, round, runner, frames, saver);
  }

  /** Call after mounting, so that a round left while loading makes no sound. */
  begin(): void {
    const { room, runner, frames, phase } = this;
    const { signal } = this.lifetime;
    this.hasBegun = true;
    setInspected(runner, () => phase.value.name === "playing", signal);
    runner.kit.sounds.preloadEffects();
    const subscriptions = [
      room.view.subscribe(() => this.followPlayback()),
      frames.status.subscribe((status) => status && this.onStatus(status)),
      runner.frame.subscribe((frame) => this.onFrame(frame)),
      runner.speed.subscribe((speed) => {
        if (speed !== room.view.value.playback.speed) room.setPlayback({ speed });
      }),
    ];
    for (const unsubscribe of subscriptions) signal.addEventListener("abort", unsubscribe);
    // The others play on, so an interruption only lets go of the controls.
    onInterruption(() => {
      this.controls.releaseAll();
      this.saveQuietly();
    }, signal);
    this.countdown.start();
    this.followPlayback();
  }

  get isUnderWay(): boolean {
    return this.phase.value.name === "playing" || this.phase.value.name === "counting";
  }

  pause(): void {
    if (!this.isUnderWay || this.isEnding) return;
    this.presenter.flushCommands();
    this.room.setPlayback({ pausedBy: this.room.self });
  }

  resume(): void {
    if (this.phase.value.name === "paused") this.room.setPlayback({ pausedBy: null });
  }

  /** Returns the id of the stored round, in which the computer has the other seats. */
  async save(): Promise<string> {
    return (await this.saver.store(await this.runner.save())).id;
  }

  /** This device's round as it stood at each desync and as it is now, with both devices' hashes. */
  async bugReport(): Promise<File> {
    const [desyncs, { replay }] = await Promise.all([this.frames.desyncs(), this.runner.save()]);
    const { localSeats } = this.runner;
    const report = { build: SIMULATION_BUILD, browser: navigator.userAgent, localSeats, desyncs };
    const name = `desync-${this.round.id}-${localSeats.map((seat) => seat + 1).join("") || 0}.json`;
    return new File([JSON.stringify({ ...report, replay })], name, { type: "application/json" });
  }

  close(): void {
    if (this.hasBegun) {
      this.countdown.stop();
      this.presenter.show("paused");
      this.saveQuietly();
      duckMusic(false);
    }
    this.lifetime.abort();
    this.runner.close();
  }

  private followPlayback(): void {
    const { round, pausedBy, speed } = this.room.view.value.playback;
    const phase = this.phase.value;
    if (round !== this.round.id || phase.name === "over") return;
    this.runner.speed.set(speed);
    if (pausedBy === null) {
      if (phase.name === "paused") this.countdown.start();
    } else if (phase.name !== "paused" || phase.by !== pausedBy) {
      this.countdown.stop();
      this.enter({ name: "paused", by: pausedBy });
      playInterfaceSound("pause");
      this.saveQuietly();
    }
  }

  private enter(phase: OnlinePhase): void {
    if (phase.name === "playing") this.hasPlayed = true;
    this.frames.isPaused = phase.name !== "playing";
    this.phase.set(phase);
    this.presenter.show(phase.name);
  }

  private onStatus(status: OnlineStatus): void {
    const { runner, phase } = this;
    const { tick, confirmedTick, rollbacks, stalledTicks, isOver, desyncs } = status;
    const seatsAmong = (tracks: number[]) => tracks.filter((track) => runner.config.seats[track]);
    const news = {
      isCatchingUp: status.isCatchingUp && phase.value.name === "playing",
      waitingFor: seatsAmong(status.waitingFor),
      minded: seatsAmong(status.minded),
      desyncs,
    };
    if (JSON.stringify(news) !== JSON.stringify(this.status.value)) this.status.set(news);
    this.room.counters = { confirmedTick, rollbacks, stalledTicks };

    // The round began without this device, so there is nothing to count down to.
    if (!this.hasPlayed && tick > 0 && phase.value.name === "counting") this.countdown.skip();
    const shown = runner.frame.value;
    const isStale = shown.tick !== tick || isOver !== (shown.result !== null);
    if (isStale && (!runner.running || document.hidden || shown.result)) runner.refresh();
    if (tick >= MAX_TICKS) runner.fail(new Failure({ kind: "too-long" }));
    const seconds = Math.abs(confirmedTick - this.savedTick) * runner.tickSeconds;
    if (seconds >= AUTOSAVE_SECONDS && !status.isCatchingUp) this.saveQuietly();
  }

  private onFrame(frame: Frame): void {
    this.presenter.play(frame);
    if (frame.result) {
      this.end().catch((error) => this.runner.fail(error));
    } else if (this.isEnding) {
      // After a split, the other side's round has replaced the one that ended here.
      this.isEnding = false;
      this.enter({ name: "playing" });
    }
  }

  private async end(): Promise<void> {
    if (this.isEnding) return;
    this.isEnding = true;
    this.countdown.stop();
    const save = await this.runner.save();
    const { result } = save;
    const [saved] = await Promise.all([this.saver.store(save), this.presenter.waitBeforeResult()]);
    if (!result || !this.isEnding || this.lifetime.signal.aborted) return;
    const { id, config } = this.round;
    if (countsForTally(config, result.outcome))
      this.room.tallyRound({ id, seats: config.seats, standings: result.standings });
    this.enter({ name: "over", ending: { result, saved } });
    if (result.outcome === "won") askToKeepStorage();
  }

  private saveQuietly(): void {
    const status = this.frames.status.value;
    if (this.isEnding || this.runner.failure.value || !status || status.confirmedTick === 0) return;
    this.savedTick = status.confirmedTick;
    this.save().catch((error) => this.runner.fail(error));
  }
}
