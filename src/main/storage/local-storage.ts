/** Best-effort localStorage for temporary data. Errors are ignored. */

export const JOURNAL_PREFIX = "pocket-arcade.journal.";

export function withLocalStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function textsUnder(prefix: string): string[] {
  const keys = withLocalStorage(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];
  return keys.flatMap((key) => withLocalStorage((storage) => storage.getItem(key)) ?? []);
}

/** Null for text that is not JSON, which no format accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
