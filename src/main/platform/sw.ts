/**
 * The service worker. It caches every file of one version. An older version's files stay until no
 * page can need them, so a tab that has not taken the update yet goes on working.
 */

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

/** TypeScript's own types for a worker cannot share a program with those for a page. */
interface WorkerEvent extends MessageEvent {
  request: Request;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener("install", (event) => void precache.install(event));
// The first visit's page must be served from the cache too, or it could not play offline.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void self.skipWaiting();
});
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(forgetOlderVersions(event));
});

// Links gather tracking parameters as they are passed on.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL("index.html")));
registerRoute(({ sameOrigin }) => sameOrigin, fromOlderVersion);

/** Built files are named by their contents, so one that is found is the right one. */
async function fromOlderVersion({ request }: { request: Request }): Promise<Response> {
  const { cacheName } = precache.strategy;
  return (await caches.match(request.url, { cacheName })) ?? fetch(request);
}

async function forgetOlderVersions(launch: WorkerEvent): Promise<void> {
  const pages = await self.clients.matchAll();
  const isAlone = pages.every(({ id }) => id === launch.resultingClientId);
  // A newer version's files are in the same cache, and would go too.
  const { installing, waiting } = self.registration;
  // Deleting what this version does not list is all that Workbox's activation does.
  if (isAlone && !installing && !waiting) await precache.activate(launch);
}
