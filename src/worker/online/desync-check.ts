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
  private readonly theirs = new Map<number, StateCheck>();

  get latest(): StateCheck | null {
    return this.own.at(-1) ?? null;
  }

  note(check: StateCheck): void {
    this.own = [...this.own, check].slice(-CHECKS_KEPT);
  }

  hear(player: number, check: StateCheck): void {
    this.theirs.set(player, check);
  }

  find(): Desync | undefined {
    for (const [player, { tick, hash }] of this.theirs) {
      const own = this.own.find((check) => check.tick === tick);
      if (own && own.hash !== hash) return { tick, player, ownHash: own.hash, theirHash: hash };
    }
    return undefined;
  }

  /** A hash of another timeline proves nothing. */
  forgetOthers(): void {
    this.theirs.clear();
  }
}
