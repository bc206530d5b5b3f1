/**
 * A tank level as the rules, the view and replays know it: plain data, free of Tiled. Each layer is
 * a string per row and a character per cell.
 */

export const BIOMES = ["meadow", "desert", "harbour", "snow", "foundry"] as const;
export type Biome = (typeof BIOMES)[number];

export const ENEMY_KINDS = ["basic", "fast", "power", "armoured"] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** The fewest and most cells along one side of a map. */
export const MAP_SIDE = { min: 5, max: 128 } as const;
/** Rivals share one screen, so an arena never scrolls. */
export const MAX_ARENA_SIDE = 20;
export const MAX_ENEMIES = 200;
export const MAX_ENEMY_SPAWNS = 256;
export const MAX_LEVEL_NAME_LENGTH = 60;

/** Column and row, from the top left. */
export type Cell = [column: number, row: number];

export const EMPTY = ".";
export const WATER = "~";
export const ICE = "=";
export const STEEL = "@";
export const TREES = "%";

/** A brick cell is a hexadecimal digit: the sum of its standing quarters. */
export const QUARTER = { topLeft: 1, topRight: 2, bottomLeft: 4, bottomRight: 8 } as const;

/** What a level and an arena have in common. */
export interface Landscape {
  name: string;
  biome: Biome;
  width: number;
  height: number;
  /** EMPTY, WATER or ICE. */
  ground: string[];
  /** EMPTY, STEEL, or "1" to "f" for brick. */
  walls: string[];
  /** EMPTY or TREES. */
  trees: string[];
}

export interface TankLevel extends Landscape {
  eagle: Cell;
  playerSpawns: [Cell, Cell];
  enemySpawns: Cell[];
  /** How many enemies of each kind come. */
  mix: Record<EnemyKind, number>;
}

/** The field of a contest, where players fight each other. */
export interface Arena extends Landscape {
  /** One for each team, or none. */
  eagles: Cell[];
  /** One for each seat. On a symmetrical map 0 is opposite 1, and 2 is opposite 3. */
  playerSpawns: Cell[];
}

export function eaglesOf(map: TankLevel | Arena): Cell[] {
  return "eagles" in map ? map.eagles : [map.eagle];
}

export function enemySpawnsOf(map: TankLevel | Arena): Cell[] {
  return "enemySpawns" in map ? map.enemySpawns : [];
}

/** The quarters of brick in a cell of the walls layer. */
export function brickQuarters(symbol: string): number {
  return Number.parseInt(symbol, 16) || 0;
}

export function countEnemies(mix: TankLevel["mix"]): number {
  return ENEMY_KINDS.reduce((sum, kind) => sum + mix[kind], 0);
}
