import { ATLAS } from "../../../main/views/muncher/art.ts";
import { spritesOf } from "../../parts/sprite.tsx";

export const Sprite = spritesOf(ATLAS);

export function spriteOfPlayer<Pose extends string>(player: number, pose: Pose) {
  return `${player === 0 ? "p1" : "p2"}-${pose}` as const;
}
