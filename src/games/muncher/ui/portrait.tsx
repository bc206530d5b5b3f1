import { Sprite, spriteOfPlayer } from "./sprite.ts";

export function Portrait({ seat }: { seat: number }) {
  return <Sprite name={spriteOfPlayer(seat, "idle-down")} />;
}
