/** How a command fails: one line on stderr per problem, naming the thing and the cause, and status 1. */

import type { Loaded } from "../shared/formats/format.ts";
import type { FormatProblem } from "../shared/formats/problems.ts";
import { describeFormatProblem } from "../shared/text/format-problems.ts";
import { printable } from "./output.ts";
import { cliText } from "./text.ts";

export interface CliProblem {
  /** The file, flag or argument at fault. */
  subject: string;
  cause: string;
}

export class CliError extends Error {
  constructor(readonly faults: readonly CliProblem[]) {
    super(faults.map(lineOf).join("\n"));
  }

  static about(subject: string, ...causes: string[]): CliError {
    return new CliError(causes.map((cause) => ({ subject, cause })));
  }

  static refusing(subject: string, problems: readonly FormatProblem[]): CliError {
    return CliError.about(subject, ...problems.map(describeFormatProblem));
  }
}

export function printError({ message }: CliError): void {
  console.error(message);
  process.exitCode = 1;
}

export function valueOrThrow<Value>(subject: string, loaded: Loaded<Value>): Value {
  if (!loaded.ok) throw CliError.refusing(subject, loaded.problems);
  return loaded.value;
}

/** Describes a system error. Any other error is a bug, and is rethrown. */
export function systemCause(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return cliText.systemCause(code);
}

function lineOf({ subject, cause }: CliProblem): string {
  return printable(`${subject}: ${cause}`);
}
