/**
 * Looks for a new version, and offers it once it is cached. The registration is watched directly,
 * because the Workbox class stops listening after the first update that comes late.
 */

import { messageSW } from "workbox-window";
import { retryWithBackoff } from "./retry-with-backoff.ts";
import { stateChange } from "./state-change.ts";
import { update } from "./update-offer.ts";

/** After this long the player may be in a round, so do not reload until the next tap on Update. */
const SWITCH_LIMIT_MS = 15_000;

let isWatching = false;

export function watchUpdates(): void {
  if (!isWatching) retryWithBackoff(checkForUpdate);
  isWatching = true;
}

/** False if a new version was found and could not be cached. */
export async function checkForUpdate(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  if (!registration) return true;
  // The browser or another tab may find a version too.
  registration.onupdatefound = () => void offerWhenInstalled(registration);
  offerIfWaiting(registration);
  // With no network there is nothing to retry: the "online" event brings the next check.
  if (!registration.installing) await registration.update().catch(() => undefined);
  return offerWhenInstalled(registration);
}

async function offerWhenInstalled(registration: ServiceWorkerRegistration): Promise<boolean> {
  const worker = registration.installing;
  while (worker?.state === "parsed" || worker?.state === "installing") await stateChange(worker);
  offerIfWaiting(registration);
  return worker?.state !== "redundant";
}

function offerIfWaiting(registration: ServiceWorkerRegistration): void {
  if (registration.active && registration.waiting) update.set(() => switchVersion(registration));
}

function switchVersion({ waiting }: ServiceWorkerRegistration): void {
  // Another tab may have switched already.
  if (!waiting) {
    location.reload();
    return;
  }
  const signal = AbortSignal.timeout(SWITCH_LIMIT_MS);
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), { signal });
  void messageSW(waiting, { type: "SKIP_WAITING" });
}
