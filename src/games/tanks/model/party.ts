/** What a level, which is drawn for two, gives to three or four: more enemies, and more starts. */

import { type Cell, EMPTY, ENEMY_KINDS, STEEL, type TankLevel, WATER } from "./level.ts";

/** Rounds the running total, so that the whole is multiplied exactly. */
export function mixOf({ mix }: TankLevel, multiple = 1): TankLevel["mix"] {
  const scaled = { ...mix };
  let before = 0;
  for (const kind of ENEMY_KINDS) {
    scaled[kind] = Math.round((before + mix[kind]) * multiple) - Math.round(before * multiple);
    before += mix[kind];
  }
  return scaled;
}

/**
 * Where each seat appears; always at least the level's two spawns. The third and fourth take the
 * free cell nearest to the first's and the second's. With no such cell, they share the spawn.
 */
export function startsOf(level: TankLevel, players: number): Cell[] {
  const starts: Cell[] = [...level.playerSpawns];
  for (const spawn of level.playerSpawns.slice(0, Math.max(players - 2, 0))) {
    const byDriving = freeCellNear(level, [spawn], starts, (wall) => wall === EMPTY);
    starts.push(
      byDriving ??
        freeCellNear(level, level.playerSpawns, starts, (wall) => wall !== STEEL) ??
        spawn,
    );
  }
  return starts;
}

function freeCellNear(
  level: TankLevel,
  from: Cell[],
  taken: Cell[],
  canPass: (wall: string) => boolean,
): Cell | undefined {
  const { walls, ground, eagle, enemySpawns } = level;
  const reserved = new Set([...taken, ...enemySpawns].map(String));
  const seen = new Set([eagle, ...from].map(String));
  const queue = [...from];
  for (const [column, row] of queue) {
    if (walls[row]?.[column] === EMPTY && !reserved.has(`${column},${row}`)) return [column, row];
    // Sideways first, so that nobody starts in a partner's line of fire.
    const outward = column < eagle[0] ? -1 : 1;
    const around: Cell[] = [
      [column + outward, row],
      [column - outward, row],
      [column, row + 1],
      [column, row - 1],
    ];
    for (const next of around) {
      const wall = walls[next[1]]?.[next[0]];
      if (!wall || !canPass(wall) || ground[next[1]]?.[next[0]] === WATER) continue;
      if (!seen.has(String(next))) queue.push(next);
      seen.add(String(next));
    }
  }
  return undefined;
}
