import { MAX_SOURCE_BYTES } from "../../../../../shared/round.ts";
import { isolated } from "../../../../../shared/text/formats.ts";
import { describeProblem } from "../../../../../shared/text/problem-messages.ts";
import { checkSource } from "../../../host/check-source.ts";
import { describeBotError } from "../../../text/bot-errors.ts";
import { workshopText } from "../../../text/index.ts";
import { receiveBot } from "../roster.ts";
import { readBotFile } from "./bot-files.ts";

export interface ImportReport {
  imported: number;
  /** Of files that were here already, or whose name was taken. */
  notes: string[];
  errors: string[];
}

/** One bad file stops no other. Code with a syntax error is kept, since the editor can mend it. */
export async function importBots(files: readonly File[]): Promise<ImportReport> {
  const words = workshopText.files;
  const report: ImportReport = { imported: 0, notes: [], errors: [] };
  for (const file of files) {
    const read = await readBotFile(file);
    if (!read.ok) {
      const causes = read.problems.map((problem) =>
        describeProblem(words.causes, problem, { limit: MAX_SOURCE_BYTES / 1000 }),
      );
      report.errors.push(words.refused({ file: isolated(file.name), cause: causes.join("; ") }));
      continue;
    }
    const { name, isNew } = await receiveBot(read.value);
    if (isNew) report.imported++;
    if (!isNew)
      report.notes.push(words.alreadyHere({ file: isolated(file.name), name: isolated(name) }));
    else if (name !== read.value.name)
      report.notes.push(words.renamed({ file: isolated(file.name), name: isolated(name) }));
    const error = await checkSource(read.value.source).catch(() => null);
    if (!error) continue;
    const { line } = error;
    const fault = { file: isolated(file.name), error: describeBotError(error) };
    report.errors.push(line ? words.faultyAtLine({ ...fault, line }) : words.faulty(fault));
  }
  return report;
}
