/** Which keys and gamepads each person at this device steers with. */

import { MAX_PLAYERS } from "../../shared/round.ts";
import type { Claim } from "./join.ts";

export interface OwnDevices {
  /** Sets of keys, from 0. Everyone who has no claimed gamepad at hand has one. */
  keySets: number[];
  /** Connected gamepads, by the number that `PadSeats` gives them. */
  pads: number[];
  /** False for someone who chose keys, or a gamepad that is there. */
  wantsTouch: boolean;
}

const NUMBERS = Array.from({ length: MAX_PLAYERS }, (_, number) => number);
const SOLO_KEY_SETS = [0, 1];

/**
 * A claimed device is its claimant's alone. The rest go in order to those who claimed none, and
 * then to those whose gamepad is gone.
 */
export function shareDevices(
  people: number,
  allClaims: readonly (Claim | null)[],
  connected: readonly number[],
): OwnDevices[] {
  const claims = NUMBERS.slice(0, people).map((person) => allClaims[person]);
  const claimedSets = claims.map((claim) => (claim?.kind === "keys" ? claim.set : undefined));
  const claimedPads = claims.map((claim) => (claim?.kind === "pad" ? claim.pad : undefined));
  if (people === 1) {
    const keySets = [...new Set([claimedSets[0] ?? 0, ...SOLO_KEY_SETS])];
    return [{ keySets, pads: [...connected], wantsTouch: true }];
  }

  const freeSets = NUMBERS.filter((set) => !claimedSets.includes(set));
  const freePads = NUMBERS.filter((pad) => !claimedPads.includes(pad));
  const ifConnected = (pad?: number) => connected.filter((one) => one === pad);
  const shares = claims.map((_, person): OwnDevices => {
    const [set, pad] = [claimedSets[person], claimedPads[person]];
    if (set !== undefined) return { keySets: [set], pads: [], wantsTouch: false };
    if (pad !== undefined) return { keySets: [], pads: ifConnected(pad), wantsTouch: false };
    return {
      keySets: freeSets.splice(0, 1),
      pads: ifConnected(freePads.shift()),
      wantsTouch: true,
    };
  });

  const stranded = shares.filter(({ keySets, pads }) => keySets.length + pads.length === 0);
  for (const own of stranded)
    Object.assign(own, { keySets: freeSets.splice(0, 1), wantsTouch: true });
  // A replacement for a pad that has gone gets a new number, so spare pads fill the gaps.
  const spare = freePads.filter((pad) => connected.includes(pad));
  for (const own of new Set([...stranded, ...shares])) {
    if (own.wantsTouch && own.pads.length === 0) own.pads = spare.splice(0, 1);
  }
  return shares;
}
