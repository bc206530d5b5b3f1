/**
 * What validators return. A problem is a code and values, never a sentence: the text catalogue
 * turns it into the reader's language.
 */

export interface Problem {
  readonly code: string;
}

export type Checked<Value, Kind extends Problem> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problems: readonly Kind[] };

export function accept<Value>(value: Value): Checked<Value, never> {
  return { ok: true, value };
}

export function refuse<const Kind extends Problem>(...problems: Kind[]): Checked<never, Kind> {
  return { ok: false, problems };
}
