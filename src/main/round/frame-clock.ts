/**
 * Turns the display's frames into whole ticks. The simulation is kept level with the clock or up to
 * one tick ahead of it, so a picture can always be blended between two snapshots without delay.
 */

/** A frame this close to a whole number of ticks is taken to be exact. Milliseconds. */
const SNAP = 2;
/** After a stall the game carries on from where it was, not in a burst. Milliseconds. */
const LONGEST_FRAME = 100;

export class FrameClock {
  /** The moment to show, in ticks with a fraction. */
  position = 0;
  speed = 1;
  private requested = 0;
  private lastFrame: number | null = null;

  constructor(private readonly ticksPerSecond: number) {}

  /** Sets the clock to a tick, and forgets any time that was owed. */
  reset(tick: number): void {
    this.position = tick;
    this.requested = tick;
    this.lastFrame = null;
  }

  /** Lets time pass up to the frame that starts at `now`, in milliseconds. */
  tickTo(now: number): void {
    const period = 1000 / this.ticksPerSecond;
    const elapsed = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    this.lastFrame = now;
    const whole = Math.round(elapsed / period);
    const isExact = whole > 0 && Math.abs(elapsed - whole * period) <= SNAP;
    const mostOwed = Math.max(LONGEST_FRAME / period, 1) * this.speed;
    const passed = (isExact ? whole : elapsed / period) * this.speed;
    this.position = Math.min(this.position + passed, this.requested + mostOwed);
  }

  /** How many ticks to ask the simulation for. They count as asked from then on. */
  takeTicks(): number {
    const ticks = Math.max(Math.ceil(this.position - 1e-6) - this.requested, 0);
    this.requested += ticks;
    return ticks;
  }

  /** Counts one tick as asked for, whatever the time. */
  takeOne(): void {
    this.requested++;
  }

  /** While nothing runs: time finishes the ticks that were asked for, and none is owed after. */
  runOutTo(now: number): void {
    this.tickTo(now);
    if (this.position < this.requested) return;
    this.reset(this.requested);
  }
}
