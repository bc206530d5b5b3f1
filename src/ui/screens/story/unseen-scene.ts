import { library } from "../../../main/storage/library.ts";
import { type GameScope, sceneBefore } from "../../game-kit.ts";

/** Whether a scene leads into the level, and the level has never been played to an end. */
export function hasUnseenScene({ game, kit }: GameScope, level: number): boolean {
  const isNew = !library.value.progress.some((one) => one.game === game && one.level === level);
  return isNew && sceneBefore(kit, level) !== undefined;
}
