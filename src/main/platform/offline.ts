/** The service worker: caching for offline play, and updates that wait for the player's word. */

import { Observable } from "../observable.ts";

/** "ready" means that every file is cached and that this page is being served from the cache. */
export const offline = new Observable<"unavailable" | "caching" | "ready">("unavailable");

/** While a new version is waiting, the function that switches to it and reloads once. */
export const update = new Observable<(() => void) | null>(null);

export async function startOffline(): Promise<void> {
  // Pages served without HTTPS have no service workers.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  offline.set(serviceWorker.controller ? "ready" : "caching");
  // The worker takes control only once its installation, which is the caching, has succeeded.
  serviceWorker.addEventListener("controllerchange", () => offline.set("ready"));

  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  let registration: ServiceWorkerRegistration | undefined;
  const applyUpdate = () => {
    // Another tab may have switched already.
    if (!registration?.waiting) return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    workbox.messageSkipWaiting();
  };
  workbox.addEventListener("waiting", () => update.set(applyUpdate));

  try {
    registration = await workbox.register();
  } catch {
    if (offline.value === "caching") offline.set("unavailable");
  }
  // A hard reload bypasses the worker, though the cache is whole.
  if (registration?.active) offline.set("ready");

  // A first installation that fails discards its registration, so that case starts over.
  const check = () => {
    if (document.hidden) return;
    const checking =
      offline.value === "ready" ? registration?.update() : serviceWorker.register("./sw.js");
    checking?.catch(() => undefined);
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}
