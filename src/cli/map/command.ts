/** `pocket-arcade map`: checks a tank map as the app's importer does, and prints its picture. */

import type { Command } from "commander";
import { cliText, describeMapProblem } from "../../shared/text/catalogue.ts";
import { Complaint } from "../complaint.ts";
import { readMaps } from "./read-maps.ts";
import { reportOn } from "./report.ts";

export function addMap(program: Command): void {
  program
    .command("map")
    .description(cliText.map.description)
    .argument("<file>", cliText.map.file)
    .option("--json", cliText.json)
    .action(checkMaps);
}

async function checkMaps(path: string, { json }: { json?: boolean }): Promise<void> {
  const maps = await readMaps(path);
  const faults = maps.flatMap(({ subject, level }) =>
    level.ok ? [] : level.problems.map((each) => ({ subject, cause: describeMapProblem(each) })),
  );
  for (const { draft, level } of maps) {
    if (!level.ok) continue;
    const report = reportOn(level.value, draft ?? level.value);
    const lines = [cliText.map.summary(level.value), ...report.picture, cliText.map.legend];
    console.log(json ? JSON.stringify(report) : lines.join("\n"));
  }
  if (faults.length > 0) throw new Complaint(faults);
}
