/** Decides when to send packets, and which part of the log each one carries. */

import type { InputAgreement } from "./input-agreement.ts";
import {
  encodePacket,
  MAX_PACKET_LENGTH,
  MAX_SLICE_TICKS,
  type Packet,
  type PacketFormat,
  SEQUENCES,
  type StateCheck,
} from "./packet.ts";
import type { Roster } from "./roster.ts";
import { TIMING, type TickRate } from "./timing.ts";

/** With no `to`, it is for every device. */
export interface Outgoing {
  to?: string;
  packet: string;
}

export type Header = Pick<Packet, "isAway" | "isOver" | "tick" | "advantages">;

/** Milliseconds. A device that is further behind gets the log in packets of its own. */
const NEARBY = 1500;
/** The state check goes in one packet of this many. */
const CHECK_SPACING = 8;
/** Large packets, as in a round with many bots, are spaced out to keep to this. */
const BYTES_PER_SECOND = 1500;
/** What Socket.IO and the WebSocket add to each. */
const FRAMING_BYTES = 16;
/** Frames do not come exactly on time, and a packet should not slip to the next for that. */
const SLACK = 4;

export class Outbox {
  private sequence = 0;
  private sentAt = Number.NEGATIVE_INFINITY;
  private sentBytes = 0;
  private sentNews = "";
  private caughtUpAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly agreement: InputAgreement,
    private readonly roster: Roster,
    private readonly rate: TickRate,
    private readonly format: PacketFormat,
  ) {}

  /** `held` stands for what this device's people are pressing. A change goes out at once. */
  take(now: number, header: Header, check: StateCheck | null, held: string, isMoving: boolean) {
    const { election, isSynced, minded } = this.agreement;
    const { term, leader } = election;
    const news = JSON.stringify([held, term, leader, isSynced, minded, header.isAway]);
    const { soonest, playing, large, idle } = TIMING.send;
    const interval = news !== this.sentNews ? soonest : isMoving ? playing : idle;
    const spacing = Math.min((1000 * this.sentBytes) / BYTES_PER_SECOND, large);
    if (now - this.sentAt < Math.max(interval, spacing) - SLACK) return [];
    [this.sentAt, this.sentNews] = [now, news];

    const { length } = this.agreement.log;
    const followers = this.roster.heard.filter(([, packet]) => election.isShared(packet));
    const isNear = ({ logLength }: Packet) => logLength >= length - this.rate.span(NEARBY);
    const acknowledged = followers.flatMap(([, one]) => (isNear(one) ? [one.logLength] : []));
    const broadcast = this.write(header, Math.min(length, ...acknowledged), check);
    const outgoing: Outgoing[] = [{ packet: broadcast }];
    this.sentBytes = broadcast.length + FRAMING_BYTES;
    if (!election.leads || now - this.caughtUpAt < idle) return outgoing;
    this.caughtUpAt = now;
    for (const [to, packet] of followers.filter(([, one]) => !isNear(one)))
      outgoing.push({ to, packet: this.write(header, packet.logLength, null) });
    return outgoing;
  }

  /** The leader adds as much of the log as fits, starting at `from`. */
  private write(header: Header, from: number, check: StateCheck | null): string {
    const { election, log, isSynced, minded } = this.agreement;
    const { term, leader, leads } = election;
    this.sequence = (this.sequence + 1) % SEQUENCES;
    const packet = {
      ...{ ...header, term, leader, isSynced, sequence: this.sequence, logLength: log.length },
      minded: leads ? minded : [],
      offers: this.agreement.ownOffers(),
      check: this.sequence % CHECK_SPACING === 0 || header.isOver ? check : null,
    };
    for (let ticks = MAX_SLICE_TICKS; ; ticks >>= 1) {
      const inputs = log.slice(from, from + ticks);
      const slice = leads ? { from, hash: log.hashOf(from), inputs } : null;
      const text = encodePacket({ ...packet, slice }, this.format);
      if (text.length <= MAX_PACKET_LENGTH || ticks <= 1) return text;
    }
  }
}
