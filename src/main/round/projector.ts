/**
 * Runs one session of the worker on the screen. On each display frame it asks for the ticks that
 * are due, with one call in flight, and draws the snapshots that have come back. Live rounds,
 * replays and demos each steer one.
 */

import { type GameId, tickRate } from "../../games/registry.ts";
import type { ActionList } from "../../shared/actions.ts";
import type { RoundTerms } from "../../shared/formats/replay.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { type Cause, causeOf, downloaded, valueOrFail } from "../failure.ts";
import { Observable } from "../observable.ts";
import type { Painter, Scene, SceneSize } from "../render/painter.ts";
import { show } from "../render/stage.ts";
import type { Opened, Order, Save } from "../simulation/api.ts";
import { type SimulationClient, simulation } from "../simulation/client.ts";
import { loadViewKit } from "../views/load-view.ts";
import type { View, ViewKit } from "../views/view.ts";
import { type Feed, sessionFeed } from "./feed.ts";
import { FrameClock } from "./frame-clock.ts";
import type { InputLog } from "./input-log.ts";

export interface ProjectorOptions {
  /** The code of the bots that play. */
  sources?: string[];
  /** Is given every action list that goes to the rules. */
  log?: InputLog;
}

export class Projector implements Scene {
  readonly terms: RoundTerms;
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
  private wanted: number | null = null;
  private isClosed = false;

  private constructor(
    readonly game: GameId,
    readonly kit: ViewKit,
    private readonly view: View,
    private readonly client: SimulationClient,
    { session, terms, frame }: Opened,
    readonly feed: Feed,
    /** The code of the bots that are playing. */
    readonly sources?: string[],
  ) {
    this.session = session;
    this.terms = terms;
    this.frame = new Observable(frame);
    this.hud = new Observable(frame.hud);
    this.previousTick = frame.tick;
    this.clock = new FrameClock(tickRate(terms));
    this.clock.reset(frame.tick);
    view.accept(frame);
  }

  static async open(
    game: GameId,
    order: Order,
    options: ProjectorOptions = {},
  ): Promise<Projector> {
    const { sources, log } = options;
    const client = simulation();
    const kit = await downloaded(loadViewKit(game));
    const ask = order.kind === "watch" ? "rerun" : "call";
    const opened = valueOrFail(await client[ask]((worker) => worker.open(order)));
    let feed = sessionFeed(client, opened.session);
    if (log) feed = log.record(feed);
    try {
      const view = await downloaded(kit.createView(opened.terms.setup, opened.terms.seats));
      if (sources && kit.connectBots)
        feed = await kit.connectBots({ client, feed, opened, sources });
      return new Projector(game, kit, view, client, opened, feed, sources);
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  get size(): SceneSize {
    return this.view.size;
  }

  /** How long a tick lasts on the screen just now. */
  get tickSeconds(): number {
    return 1 / (tickRate(this.terms) * this.speed.value * this.gameSpeed());
  }

  /** Shows the picture in `host`, until the returned function is called. */
  mount(host: HTMLElement, isPlayfield: boolean, onInterrupted = () => {}): () => void {
    const onError = (error: unknown) => this.fail(error);
    try {
      return show({ scene: this, host, isPlayfield, onInterrupted, onError });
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
    this.view.draw(painter, blend, shown / tickRate(this.terms));
  }

  /** Changes only how many ticks are played each second, and so never the game. */
  cycleSpeed(speeds: readonly number[]): void {
    this.speed.set(speeds[speeds.indexOf(this.speed.value) + 1] ?? 1);
  }

  /** A finger asks faster than frames come, so only the latest wish is followed up. */
  seek(tick: number): void {
    this.wanted = tick;
    this.followWish();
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
    this.feed.close();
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
    this.receive(this.feed.advance(ticks, actions), (frame) => {
      this.accept(frame, this.frame.value.tick);
    });
  }

  private followWish(): void {
    if (this.call || this.wanted === null) return;
    const sought = this.feed.seek(this.wanted);
    this.wanted = null;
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
        this.followWish();
        // After a key, Chromium holds an answer back until the next frame, which then cannot ask.
        this.playWhatIsDue();
      });
  }

  get isSeeking(): boolean {
    return this.wanted !== null;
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
