import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { ATLAS, bySeat } from "../view/art.ts";

export const Sprite = spritesOf(ATLAS);

export function spriteOfPlayer<Pose extends string>(player: number, pose: Pose) {
  return bySeat(pose)(player);
}
