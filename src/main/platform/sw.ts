/**
 * The service worker. It caches every file of one version. An older version's files stay until no
 * page can need them, so a tab that has not taken the update yet goes on working. It answers only
 * for the app's own files: other pages of the site may lie within its scope.
 */

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CONTENT_POLICY } from "../../shared/content-policy.ts";
import type { CacheReport } from "./cache-report.ts";
import { fillCache } from "./fill-cache.ts";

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

const HASHED_NAME = /-[\w-]{8}\.\w+$/;

/**
 * Chromium stops the old worker to switch. A request at that moment, such as for the tap's sound,
 * starts it again and puts the switch off for up to five minutes. So those requests go first.
 */
const QUIET_MS = 700;

const precache = new PrecacheController({
  plugins: [{ handlerWillRespond: async ({ request, response }) => withPolicy(request, response) }],
});
precache.addToCacheList(self.__WB_MANIFEST);
const { cacheName } = precache.strategy;

/** The installation and every page that asks share one download. */
let filling: Promise<CacheReport> | undefined;
const listeners = new Set<MessagePort>();

self.addEventListener("install", (event) => event.waitUntil(install()));
// The first visit's page must be served from the cache too, or it could not play offline.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data?.type === "SKIP_WAITING") event.waitUntil(takeOver());
  if (event.data?.type === "FILL_CACHE" && port) event.waitUntil(fillAndReport(port));
});
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(forgetOlderVersions(event));
});

// This also answers "./" with index.html. Links gather tracking parameters as they are passed on.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ request, sameOrigin, url }) =>
    sameOrigin && request.mode !== "navigate" && HASHED_NAME.test(url.pathname),
  fromOlderVersion,
);

function fill(): Promise<CacheReport> {
  filling ??= fillCache(cacheName, precache.getURLsToCacheKeys(), (report) => {
    for (const port of listeners) port.postMessage(report);
  }).finally(() => {
    filling = undefined;
  });
  return filling;
}

async function install(): Promise<void> {
  const { state } = await fill();
  if (state !== "ready") throw new Error(`The cache is incomplete: ${state}`);
  // Only a version of this app waits for the player. Another app's worker is replaced at once.
  if (self.registration.active?.scriptURL !== location.href) void self.skipWaiting();
}

/** The wait is here and not in the page, since the page that asks is of the older version. */
async function takeOver(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  await self.skipWaiting();
}

async function fillAndReport(port: MessagePort): Promise<void> {
  listeners.add(port);
  const report = await fill();
  listeners.delete(port);
  // A hard reload leaves a page without its worker. Only the active worker may claim it.
  await self.clients.claim().catch(() => undefined);
  port.postMessage(report);
}

/** A worker takes its policy from the response that brought it, and a static host sends none. */
function withPolicy(request: Request, response: Response): Response {
  if (request.destination !== "worker") return response;
  const copy = new Response(response.body, response);
  copy.headers.set("Content-Security-Policy", CONTENT_POLICY);
  return copy;
}

/** Built files are named by their contents, so one that is found is the right one. */
async function fromOlderVersion({ request }: { request: Request }): Promise<Response> {
  const cached = await caches.match(request.url, { cacheName });
  return cached ? withPolicy(request, cached) : fetch(request);
}

async function forgetOlderVersions(launch: WorkerEvent): Promise<void> {
  const pages = await self.clients.matchAll();
  const isAlone = pages.every(({ id }) => id === launch.resultingClientId);
  // A newer version's files are in the same cache, and would go too.
  const { installing, waiting } = self.registration;
  // Deleting what this version does not list is all that Workbox's activation does.
  if (isAlone && !installing && !waiting) await precache.activate(launch);
}
