import { ENEMY_KINDS, type EnemyKind, type TowerLevel } from "../model/level.ts";

/** The unusual kind that a wave is the level's first to bring. Of several, a boss matters most. */
export function newcomerIn(
  { waves }: Pick<TowerLevel, "waves">,
  wave: number,
): EnemyKind | undefined {
  const firstWaveOf = (kind: EnemyKind) =>
    waves.findIndex((groups) => groups.some((group) => group.kind === kind)) + 1;
  return ENEMY_KINDS.findLast((kind) => kind !== "normal" && firstWaveOf(kind) === wave);
}
