import { Direction } from "../../../../src/games/muncher/model/cells.ts";
import { type MuncherEntity, NO_TURN } from "../../../../src/games/muncher/model/snapshot.ts";

export function entity(fields: Partial<MuncherEntity> = {}): MuncherEntity {
  const facing = Direction.right;
  return {
    id: 0,
    x: 0,
    y: 0,
    type: 0,
    variant: 0,
    player: 0,
    facing,
    flags: 0,
    turn: NO_TURN,
    age: 0,
    ...fields,
  };
}
