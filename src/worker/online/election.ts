/**
 * Which player leads, and so orders the input. As in Raft, each new leader has a higher term, and
 * the longest log is elected. Two players have no majority, so a device counts only the silence
 * that it could have heard. If both sides of a split go on even so, the longer round wins.
 */

import type { Packet } from "./packet.ts";
import type { Roster } from "./roster.ts";
import type { TickRate } from "./timing.ts";

/** What this device would bring as leader. */
export interface Standing {
  logLength: number;
  confirmed: number;
  isOver: boolean;
  isAway: boolean;
}

/** Milliseconds. Two rounds that are this close in length would otherwise unseat each other. */
const CONTEST = { margin: 1000, interval: 5000 };

export class Election {
  term = 0;
  leader: number | null = null;
  /** How many times this device has taken a new leader. */
  changes = 0;
  private highestTerm = 0;
  private contestedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly roster: Roster,
    private readonly rate: TickRate,
    private readonly onNewLeader: () => void,
  ) {}

  get leads(): boolean {
    return this.leader === this.roster.ownNumber;
  }

  /** Whether the packet's sender follows this device's leader. */
  isShared({ term, leader }: Packet): boolean {
    return leader !== null && leader === this.leader && term === this.term;
  }

  hear(player: number, packet: Packet, own: Standing, now: number): void {
    this.highestTerm = Math.max(this.highestTerm, packet.term);
    if (packet.leader !== player) {
      if (player === this.leader) this.leader = null;
    } else if (!this.isShared(packet) && this.isOutranked(player, packet.term)) {
      if (this.shouldContest(packet, own, now)) {
        this.contestedAt = now;
        this.claim();
      } else {
        this.follow(player, packet.term);
      }
    }
  }

  update(own: Standing): void {
    const { leader, roster } = this;
    if (leader !== null && (this.leads ? !this.canLead(own) : roster.isGone(leader)))
      this.leader = null;
    if (this.leader === null && this.canLead(own) && this.isBestCandidate(own)) this.claim();
  }

  private canLead({ isAway, isOver }: Standing): boolean {
    return this.roster.ownNumber >= 0 && (isOver || !isAway);
  }

  private isOutranked(player: number, term: number): boolean {
    const { leader } = this;
    if (this.roster.isGone(player)) return false;
    if (leader === null || leader === player) return true;
    return term > this.term || (term === this.term && player < leader);
  }

  private shouldContest(rival: Packet, own: Standing, now: number): boolean {
    if (rival.isOver || !this.canLead(own) || now - this.contestedAt < CONTEST.interval)
      return false;
    return own.isOver || own.confirmed > rival.logLength + this.rate.span(CONTEST.margin);
  }

  /** Every other player must have been heard, or be known to be gone. */
  private isBestCandidate({ logLength }: Standing): boolean {
    const { roster } = this;
    return roster.others.every((player) => {
      if (roster.isGone(player)) return true;
      const theirs = roster.isHeard(player) ? roster.packetOf(player)?.logLength : undefined;
      if (theirs === undefined) return false;
      return logLength > theirs || (logLength === theirs && roster.ownNumber < player);
    });
  }

  private claim(): void {
    this.follow(this.roster.ownNumber, ++this.highestTerm);
  }

  private follow(leader: number, term: number): void {
    [this.leader, this.term] = [leader, term];
    this.changes++;
    this.onNewLeader();
  }
}
