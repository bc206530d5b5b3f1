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
}

export function validate<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  parent?: string,
): Checked<Value, InvalidField> {
  const parsed = v.safeParse(schema, input, { abortPipeEarly: true });
  if (parsed.success) return accept(parsed.output);
  const paths = parsed.issues.map((issue) => [parent, v.getDotPath(issue)].filter(Boolean));
  const fields = [...new Set(paths.map((path) => path.join(".")))].slice(0, MAX_REPORTED_FIELDS);
  return refuse(...fields.map((field): InvalidField => ({ code: "invalid", field })));
}
