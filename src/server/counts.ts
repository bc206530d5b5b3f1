/** Totals since the process started. None of them tells anything about a player or a room. */

import { RELAY_REFUSALS } from "../shared/online/relay.ts";

const REASONS = [...RELAY_REFUSALS, "origin", "too-many-connections", "slow-reader"] as const;
type Reason = (typeof REASONS)[number];

export class Counts {
  admitted = 0;
  messages = 0;
  bytes = 0;
  /** Messages over a device's rate. */
  dropped = 0;
  readonly refused = Object.fromEntries(REASONS.map((reason) => [reason, 0])) as Record<
    Reason,
    number
  >;
}
