/**
 * Runs one session of the worker on the screen. On each display frame it asks for the ticks that
 * are due, with one call in flight, and draws the snapshots that have come back. Live rounds,
 * replays and demos each steer one.
 */

import type { ActionList } from "../../shared/actions.ts";
import type { RoundTerms } from "../../shared/formats/replay.ts";
import { GAMES, type GameId } from "../../shared/games/registry.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { type Cause, causeOf, downloaded, valueOrFail } from "../failure.ts";
import { Observable } from "../observable.ts";
import type { Painter, Scene, SceneSize } from "../render/painter.ts";
import { show } from "../render/stage.ts";
import type { Opened, Order } from "../simulation/api.ts";
import { PATIENCE, type SimulationClient, simulation } from "../simulation/client.ts";
import { VIEW_KITS } from "../views/registry.ts";
import type { View, ViewKit } from "../views/view.ts";
import { FrameClock } from "./frame-clock.ts";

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

  private readonly clock: FrameClock;
  private readonly session: number;
  private previousTick: number;
  private callsInFlight = 0;
  private isClosed = false;

  private constructor(
    readonly game: GameId,
    readonly kit: ViewKit,
    private readonly view: View,
    private readonly client: SimulationClient,
    { session, terms, frame }: Opened,
  ) {
    this.session = session;
    this.terms = terms;
    this.frame = new Observable(frame);
    this.hud = new Observable(frame.hud);
    this.previousTick = frame.tick;
    this.clock = new FrameClock(GAMES[game].ticksPerSecond);
    this.clock.reset(frame.tick);
    view.accept(frame);
  }

  static async open(game: GameId, order: Order): Promise<Projector> {
    const client = simulation();
    const kit = await downloaded(VIEW_KITS[game]());
    const opened = valueOrFail(await client.call((worker) => worker.open(order)));
    const view = await downloaded(kit.createView(opened.terms.setup));
    return new Projector(game, kit, view, client, opened);
  }

  get size(): SceneSize {
    return this.view.size;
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
    this.view.draw(painter, blend, shown / GAMES[this.game].ticksPerSecond);
  }

  /** Changes only how many ticks are played each second, and so never the game. */
  cycleSpeed(speeds: readonly number[]): void {
    this.clock.speed = speeds[speeds.indexOf(this.clock.speed) + 1] ?? 1;
    this.speed.set(this.clock.speed);
  }

  /** Jumps to a tick of a replay. */
  async seek(tick: number): Promise<void> {
    const frame = await this.request((worker) => worker.seek(this.session, tick), PATIENCE.long);
    if (!frame) return;
    this.view.forget();
    this.clock.reset(frame.tick);
    this.accept(frame, frame.tick);
  }

  save() {
    return this.client.call((worker) => worker.save(this.session));
  }

  inspect() {
    return this.client.call((worker) => worker.inspect(this.session));
  }

  close(): void {
    this.isClosed = true;
    this.running = false;
    this.client.call((worker) => worker.close(this.session)).catch(() => undefined);
  }

  private advance(now: number): void {
    if (!this.running || this.frame.value.result) {
      this.clock.hold();
      return;
    }
    this.clock.tickTo(now);
    const ticks = this.callsInFlight > 0 ? 0 : this.clock.takeTicks();
    if (ticks === 0) return;
    const actions = this.sample();
    this.request((worker) => worker.advance(this.session, ticks, actions), PATIENCE.brief)
      .then((frame) => frame && this.accept(frame, this.frame.value.tick))
      .catch((error) => this.fail(error));
  }

  /** Null if the worker failed, or if nobody is watching any more. */
  private async request(ask: Parameters<typeof this.client.call<Promise<Frame>>>[0], wait: number) {
    this.callsInFlight++;
    try {
      const frame = await this.client.call(ask, wait);
      return this.isClosed ? null : frame;
    } catch (error) {
      this.fail(error);
      return null;
    } finally {
      this.callsInFlight--;
    }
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
