/**
 * The game loop for one worker session, used by live rounds, replays and demos. Each display frame
 * requests the ticks that are due, with at most one call in flight, and draws the latest snapshots.
 */

import { type GameId, tickRate } from "../../games/registry.ts";
import type { ActionList } from "../../shared/actions.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { peopleOf } from "../../shared/round.ts";
import type { Frame, SentTerrain } from "../../shared/snapshot.ts";
import { type Cause, causeOf, downloaded, valueOrFail } from "../failure.ts";
import { Observable } from "../observable.ts";
import type { Painter, Scene, SceneSize } from "../render/painter.ts";
import { mountScene } from "../render/stage.ts";
import type { OpenedSession, OpenRequest, Save } from "../simulation/api.ts";
import { type SimulationClient, simulation } from "../simulation/client.ts";
import { loadViewKit } from "../views/load-view.ts";
import { withOwnEvents } from "../views/personal-events.ts";
import type { View, ViewKit } from "../views/view.ts";
import { FrameClock } from "./frame-clock.ts";
import { type FrameSource, sessionFrames } from "./frame-source.ts";
import type { InputRecorder } from "./input-recorder.ts";

export interface RunnerOptions {
  /** The code of the bots that play. */
  sources?: string[];
  /** Records all input sent to the simulation. */
  recorder?: InputRecorder;
  /** The seats that are played at this device. By default, all that are not the computer's. */
  localSeats?: readonly number[];
}

/** A jump longer than this, in either direction, drops the view's effects. */
const LONGEST_SKIP_SECONDS = 1;

export class SessionRunner implements Scene {
  readonly config: RoundConfig;
  /** The seats that are played at this device, in the order of its people. */
  readonly localSeats: readonly number[];
  /** The code of the bots that are playing. */
  readonly sources?: string[];
  readonly frame: Observable<Frame>;
  /** Updated only when its contents change, to avoid needless renders. */
  readonly hud: Observable<unknown>;
  readonly failure = new Observable<Cause | null>(null);
  readonly speed = new Observable(1);
  running = false;
  /** Samples the input for the next ticks: one list for each seat. */
  sample: () => ActionList[] = () => [];
  /** The game-speed setting, as a multiplier. */
  gameSpeed = () => 1;

  private readonly clock: FrameClock;
  private readonly session: number;
  private previousTick: number;
  /** The HUD's value as JSON, for comparing. */
  private hudText: string;
  private inFlight: Promise<void> | null = null;
  private seekTarget: number | null = null;
  private isClosed = false;
  private isUnseen = false;
  /** The latest that was sent, for a view that has missed frames. */
  private terrain: SentTerrain | null;

  private constructor(
    readonly game: GameId,
    readonly kit: ViewKit,
    private readonly view: View,
    private readonly client: SimulationClient,
    { session, config, frame }: OpenedSession,
    readonly frameSource: FrameSource,
    { sources, localSeats = peopleOf(config.seats) }: RunnerOptions,
  ) {
    this.localSeats = localSeats;
    this.sources = sources;
    this.terrain = frame.terrain;
    this.session = session;
    this.config = config;
    this.frame = new Observable(frame);
    this.hud = new Observable(frame.hud);
    this.hudText = JSON.stringify(frame.hud);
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
    const method = request.kind === "watch" ? "rerun" : "call";
    const asked = { ...request, drivesBots: !sources };
    const opened = valueOrFail(await client[method]((worker) => worker.open(asked)));
    let frameSource = sessionFrames(client, opened.session);
    if (recorder) frameSource = recorder.record(frameSource);
    try {
      if (sources && kit.connectBots)
        frameSource = await kit.connectBots({ client, frameSource, opened, sources });
    } catch (error) {
      frameSource.close();
      throw error;
    }
    return SessionRunner.attach(game, opened, frameSource, options);
  }

  /**
   * Runs a session that the caller has opened. The source may answer with fewer or more ticks than
   * were asked for. It is closed with the runner, or at once if the view cannot be loaded.
   */
  static async attach(
    game: GameId,
    opened: OpenedSession,
    frameSource: FrameSource,
    options: Omit<RunnerOptions, "recorder"> = {},
  ): Promise<SessionRunner> {
    try {
      const { setup, seats } = opened.config;
      const kit = await downloaded(loadViewKit(game));
      const followed = options.localSeats?.length ? options.localSeats : peopleOf(seats);
      const view = await downloaded(kit.createView(setup, followed));
      return new SessionRunner(game, kit, view, simulation(), opened, frameSource, options);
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

  /** Renders into `host`. Returns an unmount function. */
  mount(host: HTMLElement, isPlayfield: boolean, onInterrupted = () => {}): () => void {
    const onError = (error: unknown) => this.fail(error);
    try {
      return mountScene({ scene: this, host, isPlayfield, onInterrupted, onError });
    } catch (error) {
      onError(error);
      return () => undefined;
    }
  }

  /** Runs the loop with no stage, for a device that is only a controller. Returns a stop function. */
  runUnseen(): () => void {
    const loop = (now: number) => {
      request = requestAnimationFrame(loop);
      this.advance(now);
    };
    let request = requestAnimationFrame(loop);
    this.isUnseen = true;
    return () => {
      cancelAnimationFrame(request);
      this.isUnseen = false;
      this.view.forget();
      this.view.accept({ ...this.frame.value, terrain: this.terrain, events: [] });
    };
  }

  draw(painter: Painter, now: number): void {
    // The worker replies after this frame is drawn, so draw the previous reply.
    const { tick } = this.frame.value;
    const shown = Math.min(Math.max(this.clock.position, this.previousTick), tick);
    const blend = tick === shown ? 1 : (shown - this.previousTick) / (tick - this.previousTick);
    this.advance(now);
    this.view.draw(painter, blend, shown / tickRate(this.config));
  }

  /** Speed changes only the ticks per second, so it cannot affect the simulation. */
  cycleSpeed(speeds: readonly number[]): void {
    this.speed.set(speeds[speeds.indexOf(this.speed.value) + 1] ?? 1);
  }

  /** Scrubbing outpaces the worker; run only the newest seek. */
  seek(tick: number): void {
    this.seekTarget = tick;
    this.runPendingSeek();
  }

  /** Plays one tick while it is not running. */
  step(): void {
    if (this.inFlight || this.frame.value.result) return;
    this.clock.takeOne();
    this.play(1);
  }

  /** Fetches a frame without playing a tick, unless a call is in flight. */
  refresh(): void {
    if (!this.inFlight && !this.isClosed) this.play(0, []);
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
    while (this.inFlight) await this.inFlight;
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
    this.playDueTicks();
  }

  private get isPlaying(): boolean {
    return this.running && !this.frame.value.result;
  }

  private playDueTicks(): void {
    const ticks = this.isPlaying && !this.inFlight ? this.clock.takeTicks() : 0;
    if (ticks > 0) this.play(ticks);
  }

  private play(ticks: number, actions = this.sample()): void {
    this.receive(this.frameSource.advance(ticks, actions), (frame) => {
      const { tick } = this.frame.value;
      const played = frame.tick - tick;
      const isJump = Math.abs(played) > LONGEST_SKIP_SECONDS * tickRate(this.config);
      this.clock.shift(played - ticks);
      if (isJump) this.view.forget();
      // A repeated tick replaces the latest snapshot, so the blend towards it goes on.
      if (played === 0) this.accept(frame, this.previousTick);
      else this.accept(frame, isJump || played < 0 ? frame.tick : tick);
    });
  }

  private runPendingSeek(): void {
    if (this.inFlight || this.seekTarget === null) return;
    const sought = this.frameSource.seek(this.seekTarget);
    this.seekTarget = null;
    this.receive(sought, (frame) => {
      this.view.forget();
      this.clock.reset(frame.tick);
      this.accept(frame, frame.tick);
    });
  }

  private receive(reply: Promise<Frame>, use: (frame: Frame) => void): void {
    this.inFlight = reply
      .then((frame) => void (this.isClosed || use(frame)))
      .catch((error) => this.fail(error))
      .finally(() => {
        this.inFlight = null;
        this.runPendingSeek();
        // After a key event Chromium delays the reply past the next frame, so request due ticks
        // now.
        this.playDueTicks();
      });
  }

  get isSeeking(): boolean {
    return this.seekTarget !== null;
  }

  private accept(whole: Frame, previousTick: number): void {
    const frame = withOwnEvents(whole, this.kit, this.localSeats);
    this.previousTick = previousTick;
    this.terrain = frame.terrain ?? this.terrain;
    if (!this.isUnseen) this.view.accept(frame);
    const hudText = JSON.stringify(frame.hud);
    if (hudText !== this.hudText) this.hud.set(frame.hud);
    this.hudText = hudText;
    this.frame.set(frame);
  }

  fail(error: unknown): void {
    this.running = false;
    this.failure.set(causeOf(error));
  }
}
