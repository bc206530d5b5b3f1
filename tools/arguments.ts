/** Reads the arguments of the commands in this folder, so that a bad one ends in a line and no trace. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { InvalidArgumentError, program } from "commander";
import { levelPath } from "../src/games/levels.ts";
import type { GameId } from "../src/games/registry.ts";

/** A parser for commander. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function readNamedFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return program.error(`cannot read ${path}`);
  }
}

/** The text of a built-in level's map, given its number, or of any map, given its path. */
export function readMapFile(game: GameId, level: string | number): string {
  if (!/^\d+$/.test(String(level))) return readNamedFile(String(level));
  const builtIn = new URL(`..${levelPath(game, Number(level))}`, import.meta.url);
  return readNamedFile(fileURLToPath(builtIn));
}
