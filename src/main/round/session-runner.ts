/**
 * Runs one session of the worker on the screen. On each display frame it asks for the ticks that
 * are due, with one call in flight, and draws the snapshots that have come back. Live rounds,
 * replays and demos each steer one.
 */

import { type GameId, tickRate } from "../../games/registry.ts";
import type { ActionList } from "../../shared/actions.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { type Cause, causeOf, downloaded, valueOrFail } from "../failure.ts";
import { Observable } from "../observable.ts";
import type { Painter, Scene, SceneSize } from "../render/painter.ts";
import { mountScene } from "../render/stage.ts";
import type { OpenedSession, OpenRequest, Save } from "../simulation/api.ts";
import { type SimulationClient, simulation } from "../simulation/client.ts";
import { loadViewKit } from "../views/load-view.ts";
import type { View, ViewKit } from "../views/view.ts";
import { FrameClock } from "./frame-clock.ts";
import { type FrameSource, sessionFrames } from "./frame-source.ts";
import type { InputRecorder } from "./input-recorder.ts";

export interface RunnerOptions {
  /** The code of the bots that play. */
  sources?: string[];
  /** Is given every action list that goes to the rules. */
  recorder?: InputRecorder;
}

export class SessionRunner implements Scene {
  readonly config: RoundConfig;
  readonly frame: Observable<Frame>;
  /** Changes only when something in it does, so that the screen is seldom rendered. */
  readonly hud: Observable<unknown>;
  readonly failure = new Observable<Cause | null>(null);
  readonly speed = new Observable(1);
  running = false;
  /** The people's actions for the ticks that are about to be played. */
  sample: () => ActionList[] = () => [];
  /** The share of its speed at which the player wants the game. */
  gameSpeed = () => 1;

  private readonly clock: FrameClock;
  private readonly session: number;
  private previousTick: number;
  private call: Promise<void> | null = null;
  /** The tick that is being sought. */
  private seekTarget: number | null = null;
  private isClosed = false;

  private constructor(
    readonly game: GameId,
    readonly kit: ViewKit,
    private readonly view: View,
    private readonly client: SimulationClient,
    { session, config, frame }: OpenedSession,
    readonly frameSource: FrameSource,
    /** The code of the bots that are playing. */
    readonly sources?: string[],
  ) {
    this.session = session;
    this.config = config;
    this.frame = new Observable(frame);
    this.hud = new Observable(frame.hud);
    this.previousTick = frame.tick;
    this.clock = new FrameClock(tickRate(config));
    this.clock.reset(frame.tick);
    view.accept(frame);
  }

  static async open(
    game: GameId,
    request: OpenRequest,
    options: RunnerOptions = {},
  ): Promise<SessionRunner> {
    const { sources, recorder } = options;
    const client = simulation();
    const kit = await downloaded(loadViewKit(game));
    const ask = request.kind === "watch" ? "rerun" : "call";
    const opened = valueOrFail(await client[ask]((worker) => worker.open(request)));
    let frameSource = sessionFrames(client, opened.session);
    if (recorder) frameSource = recorder.record(frameSource);
    try {
      const view = await downloaded(kit.createView(opened.config.setup, opened.config.seats));
      if (sources && kit.connectBots)
        frameSource = await kit.connectBots({ client, frameSource, opened, sources });
      return new SessionRunner(game, kit, view, client, opened, frameSource, sources);
    } catch (error) {
      frameSource.close();
      throw error;
    }
  }

  get size(): SceneSize {
    return this.view.size;
  }

  /** How long a tick lasts on the screen just now. */
  get tickSeconds(): number {
    return 1 / (tickRate(this.config) * this.speed.value * this.gameSpeed());
  }

  /** Shows the picture in `host`, until the returned function is called. */
  mount(host: HTMLElement, isPlayfield: boolean, onInterrupted = () => {}): () => void {
    const onError = (error: unknown) => this.fail(error);
    try {
      return mountScene({ scene: this, host, isPlayfield, onInterrupted, onError });
    } catch (error) {
      onError(error);
      return () => undefined;
    }
  }

  draw(painter: Painter, now: number): void {
    // The answer to this frame's call arrives in time for the next, so this one shows the last.
    const { tick } = this.frame.value;
    const shown = Math.min(Math.max(this.clock.position, this.previousTick), tick);
    const blend = tick === shown ? 1 : (shown - this.previousTick) / (tick - this.previousTick);
    this.advance(now);
    this.view.draw(painter, blend, shown / tickRate(this.config));
  }

  /** Changes only how many ticks are played each second, and so never the game. */
  cycleSpeed(speeds: readonly number[]): void {
    this.speed.set(speeds[speeds.indexOf(this.speed.value) + 1] ?? 1);
  }

  /** A finger asks faster than frames come, so only the latest wish is followed up. */
  seek(tick: number): void {
    this.seekTarget = tick;
    this.runPendingSeek();
  }

  /** Plays one tick while it is not running. */
  step(): void {
    if (this.call || this.frame.value.result) return;
    this.clock.takeOne();
    this.play(1);
  }

  /** Plays one more tick with these actions, after any call that is in flight. */
  playLast(actions: ActionList[]): void {
    this.clock.takeOne();
    this.play(1, actions);
  }

  save(): Promise<Save> {
    return this.client.call((worker) => worker.save(this.session));
  }

  restartPoints() {
    return this.client.call((worker) => worker.restartPoints(this.session));
  }

  /** Waits for the frames that have been asked for. */
  async settle(): Promise<void> {
    while (this.call) await this.call;
  }

  inspect() {
    return this.client.call((worker) => worker.inspect(this.session));
  }

  close(): void {
    this.isClosed = true;
    this.running = false;
    this.frameSource.close();
  }

  private advance(now: number): void {
    this.clock.speed = this.speed.value * this.gameSpeed();
    if (this.isPlaying) this.clock.tickTo(now);
    else this.clock.runOutTo(now);
    this.playWhatIsDue();
  }

  private get isPlaying(): boolean {
    return this.running && !this.frame.value.result;
  }

  private playWhatIsDue(): void {
    const ticks = this.isPlaying && !this.call ? this.clock.takeTicks() : 0;
    if (ticks > 0) this.play(ticks);
  }

  private play(ticks: number, actions = this.sample()): void {
    this.receive(this.frameSource.advance(ticks, actions), (frame) => {
      this.accept(frame, this.frame.value.tick);
    });
  }

  private runPendingSeek(): void {
    if (this.call || this.seekTarget === null) return;
    const sought = this.frameSource.seek(this.seekTarget);
    this.seekTarget = null;
    this.receive(sought, (frame) => {
      this.view.forget();
      this.clock.reset(frame.tick);
      this.accept(frame, frame.tick);
    });
  }

  private receive(coming: Promise<Frame>, use: (frame: Frame) => void): void {
    this.call = coming
      .then((frame) => void (this.isClosed || use(frame)))
      .catch((error) => this.fail(error))
      .finally(() => {
        this.call = null;
        this.runPendingSeek();
        // After a key, Chromium holds an answer back until the next frame, which then cannot ask.
        this.playWhatIsDue();
      });
  }

  get isSeeking(): boolean {
    return this.seekTarget !== null;
  }

  private accept(frame: Frame, previousTick: number): void {
    this.previousTick = previousTick;
    this.view.accept(frame);
    if (JSON.stringify(frame.hud) !== JSON.stringify(this.hud.value)) this.hud.set(frame.hud);
    this.frame.set(frame);
  }

  fail(error: unknown): void {
    this.running = false;
    this.failure.set(causeOf(error));
  }
}
