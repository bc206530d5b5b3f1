import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { GAME_IDS, type GameId } from "../src/games/registry.ts";

/** The path for each game that has it. An asterisk stands for the game. */
export function gamePaths(pattern: string): string[] {
  return GAME_IDS.map((game) => pattern.replace("*", game)).filter(existsSync);
}

/** The default export of one of a game's modules under assets/games. */
export async function loadAsset<Export>(game: GameId, file: string): Promise<Export> {
  return (await import(pathToFileURL(`assets/games/${game}/${file}`).href)).default;
}

/** The scripts in tools/<folder> and in each game's own, by their names. */
export function toolScripts(folder: string): Map<string, string> {
  const paths = [`tools/${folder}`, ...gamePaths(`tools/games/*/${folder}`)].flatMap((each) =>
    readdirSync(each).flatMap((file) => (file.endsWith(".ts") ? [`${each}/${file}`] : [])),
  );
  return new Map(paths.map((path) => [basename(path, ".ts"), path]));
}
