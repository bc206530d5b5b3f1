/** Carries packets between a room and the worker's online session, and supplies the frames. */

import { tickRate } from "../../games/registry.ts";
import type { ActionList } from "../../shared/actions.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { Observable } from "../observable.ts";
import type { FrameSource } from "../round/frame-source.ts";
import type {
  OnlineAnswer,
  OnlineRequest,
  OnlineStatus,
  OpenedSession,
} from "../simulation/api.ts";
import { type Ask, type SimulationClient, TIMEOUT_SECONDS } from "../simulation/client.ts";
import type { Bots } from "../views/view.ts";
import type { CurrentRound, Room } from "./room.ts";

/** Milliseconds. Between frames, and with none, packets must still be read and sent. */
const POLL_INTERVAL = 25;
/** From each device, while the worker is busy. Each packet repeats what the ones before it held. */
const MAX_WAITING_PACKETS = 8;

export class OnlineFrames implements FrameSource {
  readonly status = new Observable<OnlineStatus | null>(null);
  /** Whether the round stands still by agreement: in a pause, or a countdown. */
  isPaused = true;
  onError = (_error: unknown) => {};
  private inbox: OnlineRequest["inbox"][number][] = [];
  private calls = 0;
  private calledAt = 0;
  private latest: Frame;
  private botTurn = { tick: -1, lists: [] as ActionList[] };
  private readonly timer = setInterval(() => this.poll(), POLL_INTERVAL);

  constructor(
    private readonly room: Room,
    private readonly round: CurrentRound,
    private readonly client: SimulationClient,
    private readonly opened: OpenedSession,
    /** On the device that has their code. */
    private readonly bots?: Bots,
  ) {
    this.latest = opened.frame;
    room.onPacket = this.onPacket;
  }

  async advance(ticks: number, actions: readonly ActionList[]): Promise<Frame> {
    const seats = this.round.config.seats.map((_, seat) => actions[seat] ?? []);
    const lists = [...seats, ...(ticks > 0 ? await this.playBots() : [])];
    const { session } = this.opened;
    const request = this.request(ticks, lists);
    const { frame } = await this.call((worker) => worker.advanceOnline(session, request));
    this.latest = frame;
    return frame;
  }

  desyncs() {
    return this.client.call((worker) => worker.desyncs(this.opened.session));
  }

  seek(): never {
    throw new Error("An online round cannot seek");
  }

  close(): void {
    clearInterval(this.timer);
    if (this.room.onPacket === this.onPacket) this.room.onPacket = undefined;
    this.bots?.close();
    void this.client.call((worker) => worker.close(this.opened.session)).catch(() => undefined);
  }

  private readonly onPacket = (from: string, packet: string): void => {
    const waiting = this.inbox.filter((one) => one.from === from);
    if (waiting.length >= MAX_WAITING_PACKETS)
      this.inbox = this.inbox.filter((one) => one !== waiting[0]);
    this.inbox.push({ from, packet });
    // A hidden page's timers may run only once a minute.
    if (document.hidden) this.poll();
  };

  private poll(): void {
    if (this.calls > 0 || performance.now() - this.calledAt < POLL_INTERVAL) return;
    const request = this.request(0, this.isPaused ? [] : undefined);
    this.call((worker) => worker.exchange(this.opened.session, request)).catch(this.onError);
  }

  /** Each tick once, however long the round waits at it. */
  private async playBots(): Promise<ActionList[]> {
    const { tick, entities } = this.latest;
    if (this.bots && this.botTurn.tick !== tick)
      this.botTurn = { tick, lists: await this.bots.play(entities) };
    return this.botTurn.lists;
  }

  private request(ticks: number, actions?: readonly ActionList[]): OnlineRequest {
    const { room, round, isPaused } = this;
    const { isConnected, playback } = room.view.value;
    this.calledAt = performance.now();
    return {
      ...{ ticks, actions, isConnected, isPaused },
      now: this.calledAt,
      inbox: this.inbox.splice(0),
      tickRate: (tickRate(round.config) * playback.speed * round.gameSpeed) / 100,
      isAway: document.hidden,
      absent: room.absentAmong(round.owners.filter((owner) => owner !== null)),
    };
  }

  private async call<Answer extends OnlineAnswer>(ask: Ask<Promise<Answer>>): Promise<Answer> {
    this.calls++;
    const answer = await this.client.call(ask, TIMEOUT_SECONDS.brief).finally(() => this.calls--);
    for (const { to, packet } of answer.outbox) this.room.sendPacket(packet, to);
    this.status.set(answer.status);
    return answer;
  }
}
