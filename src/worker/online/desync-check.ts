/** Compares hashes of the whole confirmed state with the other players', once a second. */

import type { StateCheck } from "./packet.ts";

export interface Desync {
  tick: number;
  player: number;
  ownHash: number;
  theirHash: number;
}

/** How many of this device's hashes are kept, for players who are behind it. */
export const CHECKS_KEPT = 8;

export class DesyncCheck {
  private own: StateCheck[] = [];
  private readonly theirs = new Map<number, StateCheck & { epoch: number }>();

  get latest(): StateCheck | null {
    return this.own.at(-1) ?? null;
  }

  note(check: StateCheck): void {
    this.own = [...this.own, check].slice(-CHECKS_KEPT);
  }

  /** `epoch` changes with the leader. A hash from under another may be of another timeline. */
  hear(player: number, check: StateCheck, epoch: number): void {
    this.theirs.set(player, { ...check, epoch });
  }

  find(currentEpoch: number): Desync | undefined {
    for (const [player, { tick, hash, epoch }] of this.theirs) {
      const own = epoch === currentEpoch && this.own.find((check) => check.tick === tick);
      if (own && own.hash !== hash) return { tick, player, ownHash: own.hash, theirHash: hash };
    }
    return undefined;
  }
}
