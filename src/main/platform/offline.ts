/**
 * Registers the service worker, and has it check its cache at launch and on each return. The cache
 * cannot be taken on trust: the browser, or any other app on this origin, may clear it.
 */

import { Observable } from "../observable.ts";
import type { CacheReport } from "./cache-report.ts";
import { retryWithBackoff } from "./retry-with-backoff.ts";
import { stateChange } from "./state-change.ts";

/** Null until it is known, and where there are no service workers. */
export const offline = new Observable<CacheReport | null>(null);

/** Browsers kill service workers silently, so retry after this long without a report. */
const SILENCE_MS = 30_000;

const SCRIPT = new URL("sw.js", location.href).href;

export function startOffline(): void {
  // Pages served without HTTPS have no service workers.
  if (import.meta.env.PROD && navigator.serviceWorker) retryWithBackoff(prepare);
}

/** False if it is worth trying again. */
async function prepare(): Promise<boolean> {
  // A failed download is a TypeError. Any other means that this browser forbids the worker.
  const report = await fillOurCache().catch((error) =>
    error instanceof TypeError ? stalled() : null,
  );
  offline.set(report);
  return !report || report.state === "ready";
}

async function fillOurCache(): Promise<CacheReport | null> {
  const { serviceWorker } = navigator;
  // Registering would wait for any installation that is under way, and show none of its progress.
  const worker =
    ourWorker(await serviceWorker.getRegistration()) ??
    ourWorker(await serviceWorker.register(SCRIPT));
  if (!worker) return null;
  // Do not wait for the cache: if the host has dropped this version, only an update can fix it.
  void hasActivated(worker).then((isActive) => (isActive ? loadUpdates() : undefined));
  const report = await fillCacheOf(worker);
  return report.state !== "ready" || (await hasActivated(worker)) ? report : stalled();
}

/** The registration that covers this page may be another app's. */
function ourWorker(registration?: ServiceWorkerRegistration): ServiceWorker | null | undefined {
  const workers = [registration?.active, registration?.waiting, registration?.installing];
  return workers.find((worker) => worker?.scriptURL === SCRIPT);
}

function loadUpdates(): Promise<void> {
  return import("./updates.ts").then(({ watchUpdates }) => watchUpdates(), console.error);
}

function fillCacheOf(worker: ServiceWorker): Promise<CacheReport> {
  const { port1: answers, port2 } = new MessageChannel();
  return new Promise<CacheReport>((resolve) => {
    const giveUpLater = () => setTimeout(() => resolve(stalled()), SILENCE_MS);
    let timer = giveUpLater();
    answers.onmessage = ({ data: report }: MessageEvent<CacheReport>) => {
      clearTimeout(timer);
      if (report.state !== "caching") return resolve(report);
      offline.set(report);
      timer = giveUpLater();
    };
    // A worker whose installation has failed is ended, perhaps before its answer is sent.
    void hasActivated(worker).then((isActive) => isActive || resolve(stalled()));
    worker.postMessage({ type: "FILL_CACHE" }, [port2]);
  }).finally(() => answers.close());
}

/** False if the worker is discarded first. */
async function hasActivated(worker: ServiceWorker): Promise<boolean> {
  while (worker.state !== "activated" && worker.state !== "redundant") await stateChange(worker);
  return worker.state === "activated";
}

function stalled(): CacheReport {
  return { state: "stalled", percent: offline.value?.percent ?? 0 };
}
