/**
 * Keeps the devices at the same tick. Each reports how far ahead it is of the other's latest packet.
 * Half the difference between two reports is the true lead, and their sum is the round trip.
 */

import type { Packet } from "./packet.ts";
import { inputDelayFor, type TickRate } from "./timing.ts";

/** The weight of each new sample. */
const SMOOTHING = { lead: 0.15, roundTrip: 0.02 };
/** Milliseconds of lead that are left alone, and the change of speed for each one beyond. */
const DEAD_BAND = 15;
const GAIN = 0.001;
const MOST = { slower: 0.08, faster: 0.25 };

export class TimeSync {
  /** For each player, in ticks. */
  readonly advantages: number[];
  private readonly latestLeads: number[];
  private readonly leads: number[];
  private readonly roundTrips: number[];

  constructor(
    players: number,
    private readonly ownNumber: number,
    private readonly rate: TickRate,
  ) {
    const zeros = () => Array.from({ length: players }, () => 0);
    [this.advantages, this.latestLeads] = [zeros(), zeros()];
    [this.leads, this.roundTrips] = [zeros(), zeros()];
  }

  hear(player: number, packet: Packet, tick: number, isPlaying: boolean): void {
    const ours = tick - packet.tick;
    // Nobody reports on a spectator, which aims to stay level with the packets that it gets.
    const theirs = packet.advantages[this.ownNumber] ?? -ours;
    const lead = (ours - theirs) / 2;
    const limit = this.rate.span(500);
    this.advantages[player] = ours;
    this.latestLeads[player] = lead;
    if (Math.abs(ours) > limit || Math.abs(theirs) > limit) return;
    this.leads[player] = blend(this.leads[player], lead, SMOOTHING.lead);
    const roundTrip = this.rate.milliseconds(ours + theirs);
    if (isPlaying)
      this.roundTrips[player] = blend(this.roundTrips[player], roundTrip, SMOOTHING.roundTrip);
  }

  /** In ticks, from the latest packet alone. */
  leadOver(player: number): number {
    return this.latestLeads[player] ?? 0;
  }

  inputDelay(players: readonly number[]): number {
    const roundTrip = Math.max(0, ...players.map((player) => this.roundTrips[player] ?? 0));
    return this.rate.ticks(inputDelayFor(roundTrip));
  }

  /** A multiplier for the clock. Whoever is ahead of any of these players slows down. */
  paceAmong(players: readonly number[]): number {
    return 1 - Math.min(this.correction(players), MOST.slower);
  }

  /** For a device that nobody waits for, and that must also speed up by itself. */
  paceBehind(leader: number): number {
    const behind = -this.rate.milliseconds(this.leads[leader] ?? 0) - DEAD_BAND;
    return behind > 0 ? 1 + Math.min(2 * behind * GAIN, MOST.faster) : this.paceAmong([leader]);
  }

  private correction(players: readonly number[]): number {
    const lead = Math.max(0, ...players.map((player) => this.leads[player] ?? 0));
    // In a slow game a lead is known only to half a tick.
    const deadBand = Math.max(DEAD_BAND, this.rate.milliseconds(0.5));
    return Math.max(this.rate.milliseconds(lead) - deadBand, 0) * GAIN;
  }
}

function blend(average = 0, sample: number, weight: number): number {
  return average + (sample - average) * weight;
}
