import { ENEMY_KINDS, type EnemyKind } from "../model/kinds.ts";
import type { TowerLevel } from "../model/level.ts";

/** The special enemy kind that first appears in this wave. If several do, the boss comes first. */
export function newEnemyIn(
  { waves }: Pick<TowerLevel, "waves">,
  wave: number,
): EnemyKind | undefined {
  const firstWaveOf = (kind: EnemyKind) =>
    waves.findIndex((groups) => groups.some((group) => group.kind === kind)) + 1;
  return ENEMY_KINDS.findLast((kind) => kind !== "normal" && firstWaveOf(kind) === wave);
}
