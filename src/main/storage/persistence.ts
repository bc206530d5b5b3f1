import { Observable } from "../observable.ts";

/** Whether the browser has promised not to evict what is stored. Null until it has answered. */
export const isStorageKept = new Observable<boolean | null>(null);

let hasAsked = false;

/** Reads the current permission without prompting. */
export function checkStorageKept(): Promise<void> {
  return recordAnswer(globalThis.navigator?.storage?.persisted?.());
}

/**
 * Requests persistent storage. Firefox prompts for it, so call this only once the player has
 * something to lose: a win, a map or a bot.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) void recordAnswer(globalThis.navigator?.storage?.persist?.());
  hasAsked = true;
}

async function recordAnswer(answer?: Promise<boolean>): Promise<void> {
  isStorageKept.set((await answer?.catch(() => false)) ?? false);
}
