import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { ATLAS, TIERS } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function playerSprite(player: number, tier: number) {
  return `${player === 0 ? "p1" : "p2"}-${TIERS[tier - 1] ?? TIERS[0]}-up` as const;
}
