/**
 * Finds a dead or stalled socket, and measures the round trip. It counts its own beats and not
 * time, so a tab that was frozen or throttled never mistakes its own silence for the relay's.
 */

export const BEAT_MS = 250;
const PING_EVERY = 4;
const PING_WHEN_QUIET_FOR = 2;
const STALLED_AFTER = 3;
const DEAD_AFTER = 6;
const SAMPLES = 5;

interface Pulse {
  ping(answered: () => void): void;
  onRoundTrip(milliseconds: number): void;
  onDead(): void;
}

export class Heartbeat {
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private samples: number[] = [];
  private beatsOfSilence = 0;
  private beatsSincePing = 0;
  private isWaiting = false;

  /** `roundTrip` is a guess, until one is measured. */
  constructor(
    private readonly pulse: Pulse,
    private roundTrip: number,
  ) {
    this.ping();
  }

  /** A ping waits behind all that was sent before it, so a late answer means a queue. */
  get isStalled(): boolean {
    return this.isWaiting && this.beatsSincePing > STALLED_AFTER + this.beatsInRoundTrip;
  }

  /** Any traffic shows that the socket is alive. */
  hear(): void {
    this.beatsOfSilence = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private get beatsInRoundTrip(): number {
    return Math.floor(this.roundTrip / BEAT_MS);
  }

  private beat(): void {
    this.beatsOfSilence++;
    this.beatsSincePing++;
    if (this.beatsOfSilence >= DEAD_AFTER + this.beatsInRoundTrip) this.pulse.onDead();
    else if (this.isWaiting) return;
    else if (this.beatsOfSilence >= PING_WHEN_QUIET_FOR || this.beatsSincePing >= PING_EVERY) {
      this.ping();
    }
  }

  private ping(): void {
    const sentAt = performance.now();
    this.isWaiting = true;
    this.beatsSincePing = 0;
    this.pulse.ping(() => {
      this.isWaiting = false;
      this.hear();
      this.measure(performance.now() - sentAt);
    });
  }

  /** The median ignores an answer that waited while the page was busy. */
  private measure(sample: number): void {
    this.samples = [...this.samples, sample].slice(-SAMPLES);
    const sorted = [...this.samples].sort((one, other) => one - other);
    this.roundTrip = Math.round(sorted[(sorted.length - 1) >> 1] ?? sample);
    this.pulse.onRoundTrip(this.roundTrip);
  }
}
