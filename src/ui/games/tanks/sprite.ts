import { ATLAS } from "../../../main/views/tanks/art.ts";
import { spritesOf } from "../../parts/sprite.tsx";

export const Sprite = spritesOf(ATLAS);

const TIERS = ["tier1", "tier2", "tier3", "tier4"] as const;

export function playerSprite(player: number, tier: number) {
  return `${player === 0 ? "p1" : "p2"}-${TIERS[tier - 1] ?? TIERS[0]}-up` as const;
}
