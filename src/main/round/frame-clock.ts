/**
 * Fixed-timestep clock. It keeps the simulation at most one tick ahead of real time, so the
 * renderer can interpolate between two snapshots without added latency.
 */

/** A frame this close to a whole number of ticks is taken to be exact. Milliseconds. */
const SNAP = 2;
/** Caps the catch-up after a stall. Milliseconds. */
const LONGEST_FRAME = 100;

export class FrameClock {
  /** The moment to show, in ticks with a fraction. */
  position = 0;
  speed = 1;
  private requested = 0;
  private lastFrame: number | null = null;

  constructor(private readonly ticksPerSecond: number) {}

  /** Jumps to a tick and drops the accumulated time. */
  reset(tick: number): void {
    this.position = tick;
    this.requested = tick;
    this.lastFrame = null;
  }

  /** Advances to the frame that starts at `now`, in milliseconds. */
  tickTo(now: number): void {
    const period = 1000 / this.ticksPerSecond;
    const elapsed = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    this.lastFrame = now;
    const whole = Math.round(elapsed / period);
    const isExact = whole > 0 && Math.abs(elapsed - whole * period) <= SNAP;
    const maxBacklog = Math.max(LONGEST_FRAME / period, 1) * this.speed;
    const passed = (isExact ? whole : elapsed / period) * this.speed;
    this.position = Math.min(this.position + passed, this.requested + maxBacklog);
  }

  /** Returns the number of ticks that are due, and marks them as requested. */
  takeTicks(): number {
    const ticks = Math.max(Math.ceil(this.position - 1e-6) - this.requested, 0);
    this.requested += ticks;
    return ticks;
  }

  /** Marks one more tick as requested, for single-stepping. */
  takeOne(): void {
    this.requested++;
  }

  /** Follows a source that played this many ticks more than were requested, or fewer. */
  shift(ticks: number): void {
    this.requested += ticks;
    // What has been shown of the last tick is not shown again.
    this.position = Math.max(this.position + ticks, Math.min(this.position, this.requested));
  }

  /** While paused: advances only as far as the ticks already requested. */
  runOutTo(now: number): void {
    this.tickTo(now);
    if (this.position < this.requested) return;
    this.reset(this.requested);
  }
}
