/**
 * Agrees on every track's input, and knows no game. Each device offers its own input to all, who
 * use it to predict. The leader alone puts offers in the log, and supplies the input of a player who
 * is gone, so all devices see a seat change hands at one tick. A tick is confirmed once every player
 * who is present has acknowledged it, which is why a new leader never takes one back.
 */

import { type ActionList, withoutCommands } from "../../shared/actions.ts";
import { AgreedLog, isSameInput, type TickInput } from "./agreed-log.ts";
import { Election, type Standing } from "./election.ts";
import { OfferedInput } from "./offered-input.ts";
import type { Offer, Packet, Slice } from "./packet.ts";
import type { Roster } from "./roster.ts";
import { TIMING, type TickRate } from "./timing.ts";

export class InputAgreement {
  readonly log = new AgreedLog();
  readonly election: Election;
  /** How much of the log is confirmed. */
  confirmed = 0;
  /** Rises when confirmed ticks are replaced, which happens only after a split. */
  rewrites = 0;
  isSynced = false;
  /** The players whose tracks the leader's computer plays. */
  minded: readonly number[] = [];
  private readonly offered: OfferedInput[];

  /** `saved` is the confirmed input from before a reload. */
  constructor(
    private readonly roster: Roster,
    private readonly rate: TickRate,
    saved: Iterable<TickInput>,
  ) {
    this.offered = roster.players.map(() => new OfferedInput());
    this.election = new Election(roster, rate, () => this.startTerm());
    for (const input of saved) this.log.append(input);
    this.confirmed = this.log.length;
  }

  /** The other players who are playing for themselves. */
  get active(): number[] {
    return this.roster.others.filter((player) => !this.minded.includes(player));
  }

  /** False for a spectator, and for a player whose seat the computer is minding. */
  get isWaitedFor(): boolean {
    return this.roster.ownNumber >= 0 && !this.minded.includes(this.roster.ownNumber);
  }

  /** The tracks that this device's computer must play. */
  get computerTracks(): number[] {
    if (!this.election.leads) return [];
    return [...this.roster.owners.keys()].filter((track) => this.isComputers(track));
  }

  hear(player: number, packet: Packet, own: Standing, now: number): void {
    const { election, roster } = this;
    election.hear(player, packet, own, now);
    const isLeader = player === election.leader && election.isShared(packet);
    if (isLeader) this.minded = packet.minded;
    if (isLeader && packet.slice) this.extendLog(packet.slice);
    for (const { track, from, lists } of packet.offers) {
      if (!isLeader && roster.playerOf(track) !== player) continue;
      for (const [index, list] of lists.entries())
        this.offered[player]?.set(track, from + index, list);
    }
  }

  /** Makes this device's offers reach up to `tick`, adding `list` last. False if they already do. */
  offer(track: number, tick: number, list: ActionList): boolean {
    const own = this.offered[this.roster.ownNumber];
    if (!own || tick < this.log.length || own.at(track, tick)) return false;
    this.fill(track, tick);
    own.set(track, tick, list);
    return true;
  }

  /** Offers, for any tick before `until` that lacks one, what the others will have predicted. */
  fill(track: number, until: number): void {
    const own = this.offered[this.roster.ownNumber];
    const owner = this.offered[this.roster.playerOf(track)];
    let previous = this.log.at(this.log.length - 1)?.[track] ?? [];
    for (let tick = this.log.length; own && tick < until; tick++) {
      previous = own.at(track, tick) ?? owner?.at(track, tick) ?? withoutCommands(previous);
      own.set(track, tick, previous);
    }
  }

  ownOffers(): Offer[] {
    return this.offered[this.roster.ownNumber]?.offersFrom(this.log.length) ?? [];
  }

  /** The best that is known of a tick. Held actions are predicted to go on, and commands never. */
  predict(tick: number, previous: TickInput): TickInput {
    return (
      this.log.at(tick) ??
      previous.map((list, track) => this.offeredAt(track, tick) ?? withoutCommands(list))
    );
  }

  /** The other players whom this device must wait for before it plays `tick`. */
  blockersOf(tick: number): number[] {
    const { roster, election, rate } = this;
    const needed = tick - rate.window;
    const oldest = tick - rate.span(TIMING.unconfirmed);
    const missing = [...roster.owners.keys()]
      .filter((track) => needed >= this.log.length && !this.offeredAt(track, needed))
      .map((track) => (this.isComputers(track) ? (election.leader ?? -1) : roster.playerOf(track)));
    const unconfirmed = this.confirmed > oldest ? [] : this.active;
    const lagging = unconfirmed.filter((player) => this.acknowledgedBy(player) <= oldest);
    const blockers = [...missing, ...lagging].filter((player) => player !== roster.ownNumber);
    // With nobody else to blame, it is the log that has stopped coming.
    const isLogLate = blockers.length === 0 && this.log.length <= oldest && !election.leads;
    return isLogLate ? [election.leader ?? -1] : blockers;
  }

  /** On the leader: puts every tick whose input is complete into the log. */
  commit(): void {
    while (this.election.leads) {
      const input = this.roster.owners.map((_, track) => this.offeredAt(track, this.log.length));
      if (!input.every((list) => list !== undefined)) return;
      this.log.append(input);
    }
  }

  /** `horizon` is the first tick for which no honest offer can have come. */
  confirm(horizon: number): void {
    const acknowledged = this.active.map((player) => this.acknowledgedBy(player));
    if (this.isSynced && this.election.leader !== null)
      this.confirmed = Math.max(this.confirmed, Math.min(this.log.length, ...acknowledged));
    for (const offers of this.offered) offers.keep(this.confirmed, horizon);
  }

  private acknowledgedBy(player: number): number {
    const packet = this.roster.packetOf(player);
    return packet?.isSynced && this.election.isShared(packet) ? packet.logLength : 0;
  }

  private isComputers(track: number): boolean {
    const player = this.roster.playerOf(track);
    return player < 0 || this.minded.includes(player);
  }

  private offeredAt(track: number, tick: number): ActionList | undefined {
    const fromLeader = this.offered[this.election.leader ?? -1]?.at(track, tick);
    if (fromLeader || this.isComputers(track)) return fromLeader;
    return this.offered[this.roster.playerOf(track)]?.at(track, tick);
  }

  private startTerm(): void {
    const { roster, election } = this;
    for (const [player, offers] of this.offered.entries())
      offers.keepTracks(roster.tracksOf(player));
    this.isSynced = election.leads;
    if (election.leads) this.minded = this.minded.filter((player) => player !== roster.ownNumber);
    else this.log.truncate(this.confirmed);
  }

  private extendLog({ from, hash, inputs }: Slice): void {
    const { log } = this;
    if (from > log.length) return;
    if (hash !== log.hashOf(from)) {
      this.isSynced = false;
      this.cutLog(0);
      return;
    }
    const differing = inputs.findIndex((input, index) => {
      const held = log.at(from + index);
      return held !== undefined && !isSameInput(held, input);
    });
    if (differing >= 0) this.cutLog(from + differing);
    else if (!this.isSynced) this.cutLog(from + inputs.length);
    for (const input of inputs.slice(log.length - from)) log.append(input);
    this.isSynced = true;
  }

  private cutLog(length: number): void {
    this.log.truncate(length);
    if (length >= this.confirmed) return;
    this.confirmed = length;
    this.rewrites++;
  }
}
