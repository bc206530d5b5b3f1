/** Applies the party screen's changes to the stored settings and claims. */

import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { type Claim, claims } from "../../../main/input/join.ts";
import { settings, updateSettings } from "../../../main/storage/settings.ts";
import { type LineUp, withJoined } from "./line-up.ts";

/** Returns whether anything changed. */
export function editParty(edit: (lineUp: LineUp) => LineUp): boolean {
  const before = { ...settings.value, claims: claims.value };
  const after = edit(before);
  updateSettings({ party: [...after.party], players: [...after.players] });
  claims.set(after.claims);
  return after !== before;
}

export function join(claim: Claim | null): boolean {
  return editParty((lineUp) => withJoined(lineUp, claim, usesTouch.value));
}

export function joinByPress(claim: Claim): boolean {
  const hasJoined = join(claim);
  if (hasJoined) playInterfaceSound("tap");
  return hasJoined;
}
