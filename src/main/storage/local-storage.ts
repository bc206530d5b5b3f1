/** Best-effort localStorage for temporary data. Errors are ignored. */

export const JOURNAL_PREFIX = "pocket-arcade.journal.";

export function withLocalStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  return withStorage(() => use(localStorage));
}

/** Where storage is denied, even naming it throws. */
export function withStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function entriesUnder(prefix: string): [key: string, text: string][] {
  const entries = withLocalStorage<[string, string][]>(Object.entries) ?? [];
  return entries.filter(([key]) => key.startsWith(prefix));
}

export function textsUnder(prefix: string): string[] {
  return entriesUnder(prefix).map(([, text]) => text);
}

/** Null for text that is not JSON, which no format accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
