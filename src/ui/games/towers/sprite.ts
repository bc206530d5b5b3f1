import { ATLAS } from "../../../main/views/towers/art.ts";
import type { TowerKind } from "../../../shared/games/towers/level.ts";
import { spritesOf } from "../../parts/sprite.tsx";

export const Sprite = spritesOf(ATLAS);

export function towerSprite(kind: TowerKind, tier: number) {
  return `icon-${kind}-${tier >= 3 ? 3 : tier === 2 ? 2 : 1}` as const;
}
