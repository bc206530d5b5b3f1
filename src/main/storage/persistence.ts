import { Observable } from "../observable.ts";

/** Whether the browser has promised not to evict what is stored. Null until it has answered. */
export const isStorageKept = new Observable<boolean | null>(null);

let hasAsked = false;

/** Reads the answer that stands, which never shows a prompt. */
export function checkStorageKept(): Promise<void> {
  return heed(globalThis.navigator?.storage?.persisted?.());
}

/**
 * Asks the browser not to evict what is stored. Firefox asks the player in turn, so this waits
 * until they have something to lose: a win, a map or a bot.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) void heed(globalThis.navigator?.storage?.persist?.());
  hasAsked = true;
}

async function heed(answer?: Promise<boolean>): Promise<void> {
  isStorageKept.set((await answer?.catch(() => false)) ?? false);
}
