/** `pocket-arcade map`: checks a tank map as the app's importer does, and prints its picture. */

import type { Command } from "commander";
import { CliError } from "../../../cli/cli-error.ts";
import { printAsJson, printLine } from "../../../cli/output.ts";
import { cliText } from "../../../cli/text.ts";
import { mapMakerText } from "../text/index.ts";
import { describeMapProblem } from "../text/map-problems.ts";
import { readMaps } from "./read-maps.ts";
import { mapReport, mapWarnings } from "./report.ts";
import { mapCliText } from "./text.ts";

export function addMap(program: Command): void {
  program
    .command("map")
    .description(mapCliText.description)
    .argument("<file>", mapCliText.file)
    .option("--json", cliText.json)
    .action(checkMaps);
}

async function checkMaps(path: string, { json }: { json?: boolean }): Promise<void> {
  const maps = await readMaps(path);
  const faults = maps.flatMap(({ subject, level }) =>
    level.ok ? [] : level.problems.map((each) => ({ subject, cause: describeMapProblem(each) })),
  );
  for (const reading of maps) {
    const { subject, draft, level } = reading;
    const warnings = mapWarnings(reading);
    if (level.ok) {
      const report = { ...mapReport(level.value, draft ?? level.value), warnings };
      const lines = [mapCliText.summary(level.value), ...report.picture, mapCliText.legend];
      if (json) printAsJson(report);
      else for (const line of lines) printLine(line);
    }
    const causes = warnings.map(({ message }) => mapMakerText.importing.asWarning({ message }));
    if (causes.length > 0) console.error(CliError.about(subject, ...causes).message);
  }
  if (faults.length > 0) throw new CliError(faults);
}
