/**
 * Everything that is stored or shared is a document: its data plus a format name and a version.
 * Loading one checks the name, refuses a newer version, migrates one version at a time, and only
 * then validates. The input is never changed.
 */

import * as v from "valibot";
import { type Checked, refuse } from "../checked.ts";
import type { FormatName, FormatProblem } from "./problems.ts";
import { validate } from "./schemas.ts";

export type Fields = Record<string, unknown>;

export interface Format<Value> {
  name: FormatName;
  /** The first turns version 1 into 2, and so on. Adding one is what raises the version. */
  migrations: readonly ((older: Fields) => Fields)[];
  schema: v.GenericSchema<unknown, Value>;
}

export type Loaded<Value> = Checked<Value, FormatProblem>;

export interface Document extends Fields {
  format: string;
  version: number;
}

export function currentVersion(format: Format<unknown>): number {
  return format.migrations.length + 1;
}

function formatTag(format: Format<unknown>): string {
  return `pocket-arcade-${format.name}`;
}

export function toDocument<Value extends object>(format: Format<Value>, value: Value): Document {
  return { format: formatTag(format), version: currentVersion(format), ...value };
}

/** Checks that the input is a document of this format that this release can read. */
export function checkHeader(format: Format<unknown>, input: unknown): Loaded<Document> {
  if (!v.is(v.object({ format: v.literal(formatTag(format)) }), input)) {
    return refuse({ code: "wrong-format", expected: format.name });
  }
  const { version } = input as Fields;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return refuse({ code: "invalid", field: "version" });
  }
  const supported = currentVersion(format);
  if (version > supported) return refuse({ code: "newer-format", version, supported });
  return { ok: true, value: input as Document };
}

export function loadDocument<Value>(format: Format<Value>, input: unknown): Loaded<Value> {
  const header = checkHeader(format, input);
  if (!header.ok) return header;
  let fields: Fields = header.value;
  try {
    for (const migrate of format.migrations.slice(header.value.version - 1)) {
      fields = migrate(structuredClone(fields));
    }
  } catch {
    // Migrations assume their input's shape, so a throw means that the version field is wrong.
    return refuse({ code: "invalid", field: "version" });
  }
  return validate(format.schema, fields);
}

export function isNewer(loaded: Loaded<unknown>): boolean {
  return !loaded.ok && loaded.problems.some(({ code }) => code === "newer-format");
}
