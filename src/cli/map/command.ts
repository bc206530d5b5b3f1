/** `pocket-arcade map`: checks a tank map as the app's importer does, and prints its picture. */

import { dirname } from "node:path";
import type { Command } from "commander";
import { readNamedMap } from "../../shared/games/tanks/map/read-draft.ts";
import { cliText, describeMapProblem } from "../../shared/text/catalogue.ts";
import { MAX_FILE_BYTES } from "../../shared/tiled/limits.ts";
import { Complaint } from "../complaint.ts";
import { inputName, readBytes } from "../files.ts";
import { companionsIn } from "./companions.ts";
import { reportOn } from "./report.ts";

export function addMap(program: Command): void {
  program
    .command("map")
    .description(cliText.map.description)
    .argument("<file>", cliText.map.file)
    .option("--json", cliText.json)
    .action(checkMap);
}

async function checkMap(path: string, { json }: { json?: boolean }): Promise<void> {
  const name = inputName(path);
  const content = await readBytes(path, MAX_FILE_BYTES);
  const { draft, level } = readNamedMap({ name, content }, companionsIn(dirname(path)));
  if (!level.ok) throw Complaint.about(name, ...level.problems.map(describeMapProblem));
  const report = reportOn(level.value, draft ?? level.value);
  if (json) return console.log(JSON.stringify(report));
  console.log([cliText.map.summary(level.value), ...report.picture, cliText.map.legend].join("\n"));
}
