/** On the host: keeps the lobby's next round in step with the plan and the people in the seats. */

import type { GameId } from "../../games/registry.ts";
import type { RoundConfig, Seat } from "../../shared/formats/replay.ts";
import { hashData, hashText } from "../../shared/hash.ts";
import { type Choice, PART_LENGTH, type RoomRound } from "../../shared/online/room-messages.ts";
import type { Device } from "../../shared/round.ts";
import { type Cause, causeOf } from "../failure.ts";

/** What the host wants to play. Only its `Choice` is sent to the others. */
export interface Plan extends Choice {
  game: GameId;
  seed?: number;
  /** The game's own parameters, such as the id of a map on the host's device. */
  extra?: Readonly<Record<string, string | undefined>>;
  carry?: unknown;
}

/** All that decides the next round. */
export interface Draft {
  plan: Plan;
  /** For a rematch: the config to play again, in place of the plan's. */
  rematch?: Pick<Prepared, "config" | "sources">;
  seats: Seat[];
  /** For each seat: its device, or null. */
  owners: (string | null)[];
  inputs: Device[];
  gameSpeed: number;
}

export interface Prepared {
  id: string;
  config: RoundConfig;
  packed: string;
  /** The bots' code, which stays on this device. */
  sources?: string[];
}

/** Milliseconds for which a draft must stay the same, so that typing a name prepares one round. */
const SETTLING_TIME = 150;

export class NextRound {
  /** Null until the latest draft is prepared. */
  ready: { round: RoomRound; prepared: Prepared } | null = null;
  failure: Cause | null = null;
  private key: number | null = null;
  private dueAt: number | null = null;

  constructor(private readonly prepare: (draft: Draft) => Promise<Prepared>) {}

  update(now: number, draft: Draft, self: string): void {
    const key = hashData({ ...draft, rematch: draft.rematch?.config.seed });
    if (key !== this.key) {
      this.clear();
      [this.key, this.dueAt] = [key, now + SETTLING_TIME];
    }
    if (this.dueAt === null || now < this.dueAt) return;
    this.dueAt = null;
    void this.run(key, draft, self);
  }

  clear(): void {
    [this.key, this.ready, this.failure] = [null, null, null];
  }

  private async run(key: number, draft: Draft, self: string): Promise<void> {
    try {
      const prepared = await this.prepare(draft);
      if (key === this.key) this.ready = { prepared, round: describe(prepared, draft, self) };
    } catch (error) {
      if (key === this.key) this.failure = causeOf(error);
    }
  }
}

function describe({ id, config, packed, sources }: Prepared, draft: Draft, self: string) {
  const bots = Array.from({ length: config.setup.bots ?? 0 }, () => (sources ? self : null));
  return {
    id,
    owners: [...draft.owners, ...bots],
    parts: Math.ceil(packed.length / PART_LENGTH),
    hash: hashText(packed),
    gameSpeed: draft.gameSpeed,
  };
}
