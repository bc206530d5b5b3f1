/** What the service worker answers to a "FILL_CACHE" message, once for each file that it fetches. */
export interface CacheReport {
  /** "stalled": a file could not be fetched. "full": the device has no room for it. */
  state: "caching" | "ready" | "stalled" | "full";
  /** The share of this version's files that are in the cache, from 0 to 100. */
  percent: number;
}
