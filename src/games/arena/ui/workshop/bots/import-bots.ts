import { checkSource } from "../../../host/check-source.ts";
import { botText, workshopText } from "../../../text/index.ts";
import { receiveBot } from "../roster.ts";
import { readBotFile } from "./bot-files.ts";

const words = workshopText.files;

export interface ImportReport {
  imported: number;
  /** Of files that were here already, or whose name was taken. */
  notes: string[];
  errors: string[];
}

/** One bad file stops no other. Code with a syntax error is kept, since the editor can mend it. */
export async function importBots(files: readonly File[]): Promise<ImportReport> {
  const report: ImportReport = { imported: 0, notes: [], errors: [] };
  for (const file of files) {
    const read = await readBotFile(file);
    if (!read.ok) {
      const causes = read.problems.map(({ code }) => words.causes[code]);
      report.errors.push(words.refused(file.name, causes.join("; ")));
      continue;
    }
    const { name, isNew } = await receiveBot(read.value);
    if (isNew) report.imported++;
    if (!isNew) report.notes.push(words.alreadyHere(file.name, name));
    else if (name !== read.value.name) report.notes.push(words.renamed(file.name, name));
    const error = await checkSource(read.value.source).catch(() => null);
    if (!error) continue;
    const place = workshopText.editor.errorPrefix(error.line, false);
    report.errors.push(words.faulty(file.name, `${place} ${botText.error(error)}`.trim()));
  }
  return report;
}
