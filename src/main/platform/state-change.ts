/** Resolves at a service worker's next change of state. */
export function stateChange(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}
