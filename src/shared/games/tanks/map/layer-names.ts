/** The names of a tank map's layers. People retype names, so case and stray spaces do not count. */

export const LAYER = {
  ground: "ground",
  playerSpawns: "spawn_players",
  enemySpawns: "spawn_bots",
  eagle: "eagle",
  trees: "trees",
  walls: "walls",
} as const;

/** Names are compared for every tile and object, so a very long one must not be slow. */
const COMPARED_LENGTH = 100;

export function normaliseName(name: string): string {
  return name.slice(0, COMPARED_LENGTH).trim().toLowerCase();
}

export function isGameLayer(name: string): boolean {
  return Object.values<string>(LAYER).includes(normaliseName(name));
}
