/** The service worker: caching for offline play, and updates that wait for the player's word. */

import type { Workbox } from "workbox-window";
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

  let registration = await register();
  // A first installation that fails discards its registration, so that case starts over.
  const check = async () => {
    if (document.hidden || registration?.installing) return;
    if (registration?.active) await registration.update().catch(() => undefined);
    else registration = await register();
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}

/** A Workbox watches only the registration that it made, so each attempt has its own. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    // No screen waits for this.
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("./sw.js");
    workbox.addEventListener("waiting", () => offerUpdate(workbox));
    const registration = await workbox.register();
    // A hard reload bypasses the worker, though the cache is whole.
    if (registration?.active) offline.set("ready");
    else if (offline.value === "unavailable") offline.set("caching");
    return registration;
  } catch {
    if (offline.value === "caching") offline.set("unavailable");
    return undefined;
  }
}

async function offerUpdate(workbox: Workbox): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Workbox also calls a first installation "waiting" if it takes over 200 ms to activate.
  if (!registration?.active || !registration.waiting) return;
  update.set(() => {
    // Another tab may have switched already.
    if (!registration.waiting) return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    workbox.messageSkipWaiting();
  });
}
