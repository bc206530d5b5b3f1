/** The rollback session's limits, in milliseconds. At 60 ticks a second, 50 ms is three ticks. */

export const TIMING = {
  /** How far a device runs past the confirmed state, which bounds a rollback's work. */
  unconfirmed: 1000,
  /** Silence or waiting after which the players are told, and after which the computer steps in. */
  warning: 750,
  timeout: 3000,
  /** Between packets: at the least, in play, after a large one, and when nothing moves. */
  send: { soonest: 30, playing: 50, large: 100, idle: 250 },
} as const;

/** The input delay by round trip: two, three or four ticks at 60 a second. */
export function inputDelayFor(roundTrip: number): number {
  return (roundTrip < 200 ? 2 : roundTrip < 280 ? 3 : 4) * (1000 / 60);
}

/** Converts at the rate at which ticks are being played, which pace and speed both change. */
export class TickRate {
  constructor(public perSecond: number) {}

  /**
   * How far a device runs past the input that it has, before it waits: 18 ticks at 60 a second. That
   * covers a mobile round trip and one retransmission by TCP.
   */
  get window(): number {
    return Math.max(this.ticks(300), 3);
  }

  /** As `ticks`, and never less than two windows. */
  span(milliseconds: number): number {
    return Math.max(this.ticks(milliseconds), 2 * this.window);
  }

  ticks(milliseconds: number): number {
    return Math.round((milliseconds * this.perSecond) / 1000);
  }

  milliseconds(ticks: number): number {
    return (ticks * 1000) / this.perSecond;
  }
}
