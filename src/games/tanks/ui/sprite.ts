import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { ATLAS, SEATS, TIERS } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function playerSprite(player: number, tier: number) {
  return `${SEATS[player] ?? SEATS[0]}-${TIERS[tier - 1] ?? TIERS[0]}-up` as const;
}
