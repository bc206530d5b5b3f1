/** Who is holding the round up, and when the computer takes a seat or gives it back. */

import type { InputAgreement } from "./input-agreement.ts";
import type { Roster } from "./roster.ts";
import type { TimeSync } from "./time-sync.ts";
import { TIMING, type TickRate } from "./timing.ts";

export class Handover {
  private wait: { since: number; blockers: readonly number[] } | null = null;

  constructor(
    private readonly agreement: InputAgreement,
    private readonly roster: Roster,
    private readonly timeSync: TimeSync,
    private readonly rate: TickRate,
  ) {}

  get isWaiting(): boolean {
    return this.wait !== null;
  }

  /** `blockers` are the players for whom the next tick waits. */
  noteWaiting(blockers: readonly number[], now: number): void {
    this.wait = blockers.length > 0 ? { since: this.wait?.since ?? now, blockers } : null;
  }

  /** The players about whom the others should be told. */
  late(now: number): number[] {
    const delayOf = (player: number) =>
      Math.max(this.roster.silenceOf(player), this.waitedFor(player, now));
    return this.agreement.active.filter((player) => delayOf(player) >= TIMING.warning);
  }

  /** On the leader. */
  review(now: number): void {
    const { agreement, roster } = this;
    const needsMinding = (player: number) =>
      agreement.minded.includes(player)
        ? !this.isBack(player)
        : this.waitedFor(player, now) >= TIMING.timeout;
    agreement.minded = roster.others.filter((one) => roster.isGone(one) || needsMinding(one));
  }

  private waitedFor(player: number, now: number): number {
    if (!this.wait?.blockers.includes(player)) return 0;
    return Math.min(now - this.wait.since, this.roster.silence.listeningTime);
  }

  /** It has the log, is level with the leader, and is sending input again. */
  private isBack(player: number): boolean {
    const { agreement, roster, rate } = this;
    const packet = roster.isHeard(player) ? roster.packetOf(player) : undefined;
    if (!packet?.isSynced || !agreement.election.isShared(packet)) return false;
    const hasLog = agreement.log.length - packet.logLength < rate.span(TIMING.unconfirmed);
    const isLevel = Math.abs(this.timeSync.leadOver(player)) <= rate.window / 2;
    return hasLog && isLevel && packet.offers.length > 0;
  }
}
