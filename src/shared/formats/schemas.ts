/** Schema pieces that many formats share, and the one way in which a schema is applied. */

import * as v from "valibot";
import { accept, type Checked, refuse } from "../checked.ts";

const MAX_REPORTED_FIELDS = 5;

export function between(min: number, max: number) {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function integer(min: number, max: number) {
  return v.pipe(between(min, max), v.integer());
}

export function text(maxLength: number) {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export const idSchema = v.pipe(text(40), v.regex(/^[\w-]+$/));

/** Milliseconds since 1970. */
export const dateSchema = integer(0, 8.64e15);

export interface InvalidField {
  code: "invalid";
  /** A dotted path, such as "setup.tuning.lives". */
  field: string;
  /** The limit that was exceeded, if any. */
  min?: number;
  max?: number;
  maxLength?: number;
}

export function validate<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  parent?: string,
): Checked<Value, InvalidField> {
  const parsed = v.safeParse(schema, input, { abortPipeEarly: true });
  if (parsed.success) return accept(parsed.output);
  const problems = new Map<string, InvalidField>();
  for (const issue of parsed.issues) {
    if (problems.size === MAX_REPORTED_FIELDS) break;
    const field = [parent, v.getDotPath(issue)].filter(Boolean).join(".");
    problems.set(field, { code: "invalid", field, ...limitOf(issue) });
  }
  return refuse(...problems.values());
}

function limitOf({ type, requirement }: v.BaseIssue<unknown>): Partial<InvalidField> {
  if (type === "min_value") return { min: Number(requirement) };
  if (type === "max_value") return { max: Number(requirement) };
  return type === "max_length" ? { maxLength: Number(requirement) } : {};
}

export const scoreSchema = integer(0, Number.MAX_SAFE_INTEGER);

export const gameIdSchema = v.pipe(text(24), v.regex(/^[a-z]+$/));
