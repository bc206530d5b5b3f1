/** The entry of the `pocket-arcade` command. Whatever goes wrong ends as lines, never as a trace. */

import { CommanderError } from "commander";
import { cliText } from "../shared/text/catalogue.ts";
import { CliError, printError, systemCause } from "./cli-error.ts";
import { createProgram, describeMistake, PROGRAM_NAME } from "./program.ts";

export async function main(words: string[], siteFolder: string): Promise<void> {
  // A reader such as `head` may close the pipe before everything is printed.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    printError(CliError.about(cliText.standardOutput, cliText.cannotWrite(systemCause(error))));
  });
  try {
    await createProgram(siteFolder).parseAsync(words, { from: "user" });
  } catch (error) {
    // Commander also throws to end the run once it has shown the help or the version.
    if (error instanceof CommanderError && error.exitCode === 0) return;
    printError(toCliError(error));
  }
}

function toCliError(error: unknown): CliError {
  if (error instanceof CliError) return error;
  if (error instanceof CommanderError) return CliError.about(PROGRAM_NAME, describeMistake(error));
  const message = error instanceof Error ? error.message : String(error);
  return CliError.about(PROGRAM_NAME, cliText.unexpected(message));
}
