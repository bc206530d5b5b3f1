let hasAsked = false;

/**
 * Asks the browser not to evict what is stored. Firefox asks the player in turn, so this waits
 * until they have something to lose: a win, a map or a bot.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
