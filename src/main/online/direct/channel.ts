/**
 * An unreliable, unordered data channel that knows whether it works in both directions. Each
 * message starts with one character, which says whether its sender is hearing the other side.
 */

import { TrafficLimit } from "../../../shared/online/traffic-limit.ts";

/** A longer packet would be split, and lost with any of its parts. It takes the relay. */
export const MAX_PACKET_LENGTH = 1000;
const MAX_BUFFERED_BYTES = 16_000;
const BEAT_MS = 100;
const QUIET_AFTER_MS = 300;
/** Also the time that it has to open. */
const DEAD_AFTER_MS = 10_000;
const HEARING = "+";
const NOT_HEARING = "-";

export interface ChannelEvents {
  onPacket(packet: string): void;
  onLiveChange(): void;
  onDead(): void;
  onMisbehaved(): void;
}

export class Channel {
  /** Whether what is sent now is likely to arrive. */
  isLive = false;
  private readonly openedAt = performance.now();
  private readonly traffic = new TrafficLimit(this.openedAt);
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private heardAt = Number.NEGATIVE_INFINITY;
  private hasSentSinceBeat = false;

  constructor(
    private readonly channel: RTCDataChannel,
    private readonly events: ChannelEvents,
  ) {
    channel.onmessage = ({ data }) => this.receive(data);
    channel.onclose = () => events.onDead();
  }

  /** False if the packet must take the relay. */
  send(packet: string): boolean {
    return (
      this.isLive && this.isHearing && packet.length <= MAX_PACKET_LENGTH && this.write(packet)
    );
  }

  close(): void {
    clearInterval(this.timer);
    this.channel.onmessage = null;
    this.channel.onclose = null;
    this.setLive(false);
  }

  private get isHearing(): boolean {
    return performance.now() - this.heardAt < QUIET_AFTER_MS;
  }

  private write(packet: string): boolean {
    const { channel } = this;
    if (channel.readyState !== "open" || channel.bufferedAmount > MAX_BUFFERED_BYTES) return false;
    try {
      channel.send((this.isHearing ? HEARING : NOT_HEARING) + packet);
    } catch {
      // The connection can close on the browser's network thread before `readyState` says so.
      return false;
    }
    this.hasSentSinceBeat = true;
    return true;
  }

  private receive(data: unknown): void {
    const now = performance.now();
    const isValid = typeof data === "string" && data.length <= 1 + MAX_PACKET_LENGTH;
    const verdict = isValid && this.traffic.judge(data.length, now);
    if (!isValid || verdict === "flood") {
      this.events.onMisbehaved();
    } else if (verdict === "pass") {
      this.heardAt = now;
      this.setLive(data.startsWith(HEARING));
      if (data.length > 1) this.events.onPacket(data.slice(1));
    }
  }

  private beat(): void {
    if (!this.isHearing) this.setLive(false);
    if (!this.hasSentSinceBeat) this.write("");
    this.hasSentSinceBeat = false;
    const silence = performance.now() - Math.max(this.heardAt, this.openedAt);
    if (silence > DEAD_AFTER_MS) this.events.onDead();
  }

  private setLive(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    this.events.onLiveChange();
  }
}
