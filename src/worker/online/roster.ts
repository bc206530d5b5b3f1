/** The devices in a round, and the latest that was heard from each. Times are milliseconds. */

import { Silence } from "../../shared/online/silence.ts";
import { type Packet, SEQUENCES } from "./packet.ts";
import { TIMING } from "./timing.ts";

/** After this silence any sequence number is taken, since a reloaded device counts from 0. */
const SEQUENCE_MEMORY = 400;

export class Roster {
  /** The devices that own a track. All others watch. */
  readonly players: readonly string[];
  /** This device's number among the players, or -1. */
  readonly ownNumber: number;
  readonly silence = new Silence();
  private readonly packets = new Map<string, Packet>();
  private absent: readonly string[] = [];

  constructor(
    readonly self: string,
    /** For each track: the device that plays it, or null for the computer. */
    readonly owners: readonly (string | null)[],
  ) {
    this.players = [...new Set(owners.filter((owner) => owner !== null))];
    this.ownNumber = this.players.indexOf(self);
  }

  /** `absent` are known to have left or to be in the background. */
  update(now: number, isConnected: boolean, absent: readonly string[]): void {
    this.silence.update(now, isConnected);
    this.absent = absent;
    for (const device of this.packets.keys()) {
      if (this.silence.sinceHeard(device) > 2 * TIMING.timeout) this.packets.delete(device);
    }
  }

  /** False for a packet that has been overtaken or repeated. */
  accept(device: string, packet: Packet): boolean {
    const latest = this.packets.get(device);
    const step = (packet.sequence - (latest?.sequence ?? 0) + SEQUENCES) % SEQUENCES;
    const isRemembered = latest && this.silence.sinceHeard(device) < SEQUENCE_MEMORY;
    if (isRemembered && (step === 0 || step > SEQUENCES / 2)) return false;
    this.packets.set(device, packet);
    this.silence.hear(device);
    return true;
  }

  /** The numbers of the other players. */
  get others(): number[] {
    return [...this.players.keys()].filter((player) => player !== this.ownNumber);
  }

  /** Players and spectators that are being heard. */
  get heard(): [device: string, Packet][] {
    return [...this.packets].filter(([device]) => this.silence.sinceHeard(device) < TIMING.timeout);
  }

  tracksOf(player: number): number[] {
    return [...this.owners.keys()].filter(
      (track) => this.playerOf(track) === player && player >= 0,
    );
  }

  /** -1 for the computer's. */
  playerOf(track: number): number {
    return this.players.indexOf(this.owners[track] ?? "");
  }

  packetOf(player: number): Packet | undefined {
    return this.packets.get(this.players[player] ?? "");
  }

  silenceOf(player: number): number {
    return this.silence.of(this.players[player] ?? "");
  }

  /** Whether its latest packet is recent enough to act on. */
  isHeard(player: number): boolean {
    return this.silence.sinceHeard(this.players[player] ?? "") < TIMING.warning;
  }

  /** Whether the round should go on without it. */
  isGone(player: number): boolean {
    const packet = this.isHeard(player) ? this.packetOf(player) : undefined;
    if (packet?.isOver) return false;
    if (this.absent.includes(this.players[player] ?? "")) return true;
    return packet?.isAway === true || this.silenceOf(player) >= TIMING.timeout;
  }
}
