/**
 * Turns the text of flags and arguments into values. It notes each bad one and carries on with a
 * stand-in, so that one run reports them all.
 */

import { randomInt } from "node:crypto";
import { MAX_SEED } from "../shared/round.ts";
import { CliError, type CliProblem } from "./cli-error.ts";
import { cliText } from "./text.ts";

const WHOLE_NUMBER = /^[+-]?\d+$/;

export class FlagReader {
  readonly faults: CliProblem[] = [];

  integer(subject: string, given: string | undefined): number {
    if (given === undefined) this.faults.push({ subject, cause: cliText.usage.required });
    else if (WHOLE_NUMBER.test(given) && Number.isFinite(Number(given))) return Number(given);
    else this.faults.push({ subject, cause: cliText.usage.notWhole(given) });
    return 0;
  }

  between(subject: string, given: string, min: number, max: number): number {
    const value = Number(given);
    if (WHOLE_NUMBER.test(given) && value >= min && value <= max) return value;
    this.faults.push({ subject, cause: cliText.usage.outOfRange(given, min, max) });
    return min;
  }

  /** A random one if none is given. */
  seed(given = String(randomInt(MAX_SEED))): number {
    return this.between("--seed", given, 0, MAX_SEED);
  }

  choice<Choice extends string>(subject: string, given: string, choices: readonly Choice[]) {
    if (!choices.some((choice) => choice === given)) {
      this.faults.push({ subject, cause: cliText.usage.notAChoice(given, choices) });
    }
    return given as Choice;
  }
}

/** Returns the result of `read`, or throws with every invalid flag. */
export function readFlags<Values>(read: (reader: FlagReader) => Values): Values {
  const reader = new FlagReader();
  const values = read(reader);
  if (reader.faults.length > 0) throw new CliError(reader.faults);
  return values;
}
