import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { ATLAS } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function spriteOfPlayer<Pose extends string>(player: number, pose: Pose) {
  return `${player === 0 ? "p1" : "p2"}-${pose}` as const;
}
