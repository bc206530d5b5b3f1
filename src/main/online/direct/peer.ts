/**
 * Another device in the audience, while this one has opted in. The device with the higher id asks,
 * and the other offers only when asked, so no address is given before both have opted in.
 */

import { TokenBucket } from "../../../shared/online/token-bucket.ts";
import { Attempt } from "./attempt.ts";
import type { Signal } from "./signals.ts";

/** Many networks never let a connection open, and browsers limit how many a page may make. */
const ATTEMPT_RATE = { perSecond: 1 / 30, burst: 3 };

interface Options {
  isAsker: boolean;
  stunServers(): readonly string[];
  signal(signal: Signal): void;
  onPacket(packet: string): void;
  onLiveChange(): void;
}

const newAttemptId = () => Math.floor(Math.random() * 2 ** 32);

export class Peer {
  private readonly attempts = new TokenBucket(ATTEMPT_RATE, performance.now());
  private attempt: Attempt | undefined;
  private askedFor = newAttemptId();
  private isGivenUp = false;

  constructor(private readonly options: Options) {}

  get isLive(): boolean {
    return this.attempt?.channel.isLive === true;
  }

  /** False if the packet must take the relay. */
  send(packet: string): boolean {
    return this.attempt?.channel.send(packet) === true;
  }

  /** Called every few seconds, since the other device may opt in later. */
  askIfDue(): void {
    if (!this.options.isAsker || this.attempt || this.isGivenUp) return;
    if (!this.attempts.has(1, performance.now())) return;
    this.options.signal({ type: "direct", attempt: this.askedFor, step: "ask" });
  }

  receive(signal: Signal): void {
    const isCurrent = signal.attempt === this.attempt?.id;
    if (signal.step === "ask") {
      if (!this.options.isAsker && !isCurrent) this.begin(signal);
    } else if (signal.step === "offer") {
      if (this.options.isAsker && !isCurrent && signal.attempt === this.askedFor)
        this.begin(signal);
    } else if (signal.step === "end") {
      if (isCurrent) this.end();
    } else if (isCurrent) {
      this.attempt?.receive(signal);
    }
  }

  /** The other device is told, so it stops sending candidates and turns to the relay at once. */
  end(): void {
    const { attempt } = this;
    const id = attempt?.id ?? this.askedFor;
    this.attempt = undefined;
    this.askedFor = newAttemptId();
    attempt?.close();
    if (!attempt && !this.options.isAsker) return;
    this.options.signal({ type: "direct", attempt: id, step: "end" });
  }

  private begin(signal: Signal): void {
    if (this.isGivenUp || !this.attempts.take(1, performance.now())) return;
    if (this.attempt) this.end();
    const { stunServers, ...options } = this.options;
    try {
      this.attempt = new Attempt({
        ...options,
        id: signal.attempt,
        stunServers: stunServers(),
        onDead: () => this.end(),
        onMisbehaved: () => this.giveUp(),
      });
      this.attempt.receive(signal);
    } catch {
      // WebRTC can be turned off in a browser, as in Safari's Lockdown Mode.
      this.giveUp();
    }
  }

  private giveUp(): void {
    this.isGivenUp = true;
    this.end();
  }
}
