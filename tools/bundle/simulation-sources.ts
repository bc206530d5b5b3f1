import { readdirSync } from "node:fs";
import { gamePaths } from "../game-folders.ts";

/**
 * The sources that decide the shape of a round's state. A saved state is used only by a build in
 * which they are the same. Text is not among them, so a change of wording costs no saved state.
 */
export function simulationSources(): string[] {
  const shared = readdirSync("src/shared").filter((name) => name !== "text");
  return [
    "src/worker",
    ...shared.map((name) => `src/shared/${name}`),
    ...["info.ts", "model", "rules"].flatMap((part) => gamePaths(`src/games/*/${part}`)),
  ];
}
