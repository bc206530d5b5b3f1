/** Finds which of a version's files the cache lacks, and fetches them. It runs in the service worker. */

import type { CacheReport } from "./cache-report.ts";

/** An address and its key in the cache. The key of a file with no hash in its name has a revision. */
type Entry = [url: string, key: string];

/** Each download queue stops at its first failure, so going offline costs only four requests. */
const PARALLEL_DOWNLOADS = 4;

/** Never rejects. Whatever was fetched stays, so the next call goes on from there. */
export async function fillCache(
  cacheName: string,
  files: ReadonlyMap<string, string>,
  onProgress: (report: CacheReport) => void,
): Promise<CacheReport> {
  let cached = 0;
  const report = (state: CacheReport["state"]) => ({
    state,
    percent: Math.floor((100 * cached) / files.size),
  });

  async function findMissing(): Promise<Entry[]> {
    const requests = await (await caches.open(cacheName)).keys();
    const present = new Set(requests.map(({ url }) => url));
    const missing = [...files].filter(([, key]) => !present.has(key));
    cached = files.size - missing.length;
    return missing;
  }

  async function downloadAll(queue: Entry[]): Promise<void> {
    const drain = async () => {
      for (let entry = queue.shift(); entry; entry = queue.shift()) {
        await download(cacheName, entry);
        cached++;
        onProgress(report("caching"));
      }
    };
    const results = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  try {
    const missing = await findMissing();
    if (missing.length === 0) return report("ready");
    onProgress(report("caching"));
    // Hashed files first: after a deploy they fail, before the new index.html is cached as ours.
    await downloadAll(missing.filter(([url, key]) => url === key));
    await downloadAll(missing.filter(([url, key]) => url !== key));
    // The cache may have been cleared meanwhile.
    return report((await findMissing()).length === 0 ? "ready" : "stalled");
  } catch (error) {
    return report((error as Error).name === "QuotaExceededError" ? "full" : "stalled");
  }
}

async function download(cacheName: string, [url, key]: Entry): Promise<void> {
  const response = await fetch(url, { cache: url === key ? "default" : "reload" });
  // Some hosts answer for a missing file with their front page, and status 200.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || (isPage && /\.(js|css)$/.test(url))) throw new Error(`${url} is missing`);
  // A browser refuses a redirected response as the answer to a navigation.
  const direct = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(cacheName)).put(key, direct);
}
