import type { Checked } from "../shared/checked.ts";
import type { FormatProblem } from "../shared/formats/problems.ts";
import { loadText } from "../shared/text/sections.ts";

export type Cause =
  | { kind: "refused"; problems: readonly FormatProblem[] }
  | {
      kind:
        | "no-graphics"
        | "simulation"
        | "sandbox"
        | "download"
        | "missing"
        | "missing-file"
        | "unfinished-map"
        | "map-reader"
        | "storage"
        | "too-long"
        | "backup-too-large"
        | "unexpected";
    };

/** Something that the player must be told about. The screens put the cause into words. */
export class Failure extends Error {
  constructor(
    readonly reason: Cause,
    options?: ErrorOptions,
  ) {
    super(JSON.stringify(reason), options);
  }
}

export function causeOf(error: unknown): Cause {
  if (error instanceof Failure) return error.reason;
  console.error(error);
  return { kind: "unexpected" };
}

export function valueOrFail<Value>(checked: Checked<Value, FormatProblem>): Value {
  if (checked.ok) return checked.value;
  throw new Failure({ kind: "refused", problems: checked.problems });
}

/**
 * For code and files that the network may fail to bring before they are cached. It also waits for
 * the sections of text that the code imports.
 */
export async function downloaded<Value>(loading: Promise<Value>): Promise<Value> {
  try {
    const value = await loading;
    await loadText();
    return value;
  } catch (cause) {
    throw new Failure({ kind: "download" }, { cause });
  }
}
