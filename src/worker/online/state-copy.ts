/** Copies and hashes a run's state, leaving out the parts that never change. */

import { hashData } from "../../shared/hash.ts";
import type { GameDefinition } from "../core/definition.ts";
import type { Run } from "../core/run.ts";

/** About ten times as fast as `structuredClone`, for plain data. */
function copy(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const result: Record<string, unknown> = {};
  for (const key in value) result[key] = copy((value as Record<string, unknown>)[key]);
  return result;
}

function changingParts({ constants = [] }: GameDefinition, state: unknown) {
  const entries = Object.entries(state as object);
  return Object.fromEntries(entries.filter(([key]) => key !== "setup" && !constants.includes(key)));
}

export function copyRun(game: GameDefinition, run: Run): Run {
  const state = { ...(run.state as object), ...(copy(changingParts(game, run.state)) as object) };
  return { ...run, state };
}

/** Thirty bits, which is the most that a packet's number holds. */
export function hashState(game: GameDefinition, { state }: Run): number {
  return hashData(changingParts(game, state)) >>> 2;
}
