import { spritesOf } from "../../../ui/parts/sprite.tsx";
import type { TowerKind } from "../model/kinds.ts";
import { ATLAS } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function towerSprite(kind: TowerKind, tier: number) {
  return `icon-${kind}-${tier >= 3 ? 3 : tier === 2 ? 2 : 1}` as const;
}
