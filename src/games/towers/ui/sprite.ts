import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { type Design, specialisationOf } from "../model/kinds.ts";
import { ATLAS } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function towerSprite(design: Design) {
  const specialisation = specialisationOf(design);
  if (specialisation) return `icon-${specialisation}` as const;
  return `icon-${design.kind}-${design.tier as 1 | 2 | 3}` as const;
}
