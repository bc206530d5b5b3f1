/** The entry of the `pocket-arcade` command. Errors print as messages, never as stack traces. */

import { CommanderError } from "commander";
import { loadText } from "../shared/text/sections.ts";
import { CliError, printError, systemCause } from "./cli-error.ts";
import { createProgram, describeMistake, PROGRAM_NAME } from "./program.ts";
import { cliText } from "./text.ts";

export async function main(args: string[], siteFolder: string): Promise<void> {
  // A reader such as `head` may close the pipe before everything is printed.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    printError(CliError.about(cliText.standardOutput, cliText.cannotWrite(systemCause(error))));
  });
  try {
    // The refusals that it shares with the app, in English.
    await loadText();
    await createProgram(siteFolder).parseAsync(args, { from: "user" });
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
