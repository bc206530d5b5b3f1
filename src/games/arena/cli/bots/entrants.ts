import { parse } from "node:path";
import { CliError, type CliProblem } from "../../../../cli/cli-error.ts";
import { inputName, readText } from "../../../../cli/files.ts";
import { MAX_SOURCE_BYTES } from "../../../../shared/round.ts";
import { arenaCliText } from "../text.ts";

export interface Entrant {
  name: string;
  /** The file name shown in error messages. */
  file: string;
  source: string;
  /** The id of a built-in bot. */
  identity?: string;
}

/** Every file that cannot be read is reported, not only the first. */
export async function readEntrants(paths: readonly string[]): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  const faults: CliProblem[] = [];
  // Standard input can be read only once, however often it is named.
  const sources = new Map<string, string>();
  for (const path of paths) {
    try {
      const source = sources.get(path) ?? (await readText(path, MAX_SOURCE_BYTES));
      sources.set(path, source);
      const file = inputName(path);
      entrants.push({ name: freeName(parse(file).name, entrants), file, source });
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      faults.push(...error.faults);
    }
  }
  if (faults.length > 0) throw new CliError(faults);
  return entrants;
}

function freeName(wanted: string, others: readonly Entrant[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = arenaCliText.bots.numbered(wanted, count);
  return name;
}
