/** Asks over HTTP whether a relay is there. A WebSocket that fails tells a page nothing about why. */

import { HEALTH_PATH, RELAY_SERVICE } from "../../shared/online/relay.ts";

const TIMEOUT_MS = 4000;

/** "down" is worth trying again: this device is offline, or a proxy cannot reach its relay. */
export type RelayHealth = "up" | "down" | "absent";

export async function checkHealth(relay: URL, code: string): Promise<RelayHealth> {
  try {
    // With the code, a balancer asks the process that holds the room.
    const response = await fetch(new URL(`${HEALTH_PATH}?room=${code}`, relay), {
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    if (response.status >= 500 || [408, 429].includes(response.status)) return "down";
    return response.ok && text.includes(RELAY_SERVICE) ? "up" : "absent";
  } catch {
    return "down";
  }
}
