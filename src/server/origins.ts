import type { IncomingMessage } from "node:http";

/**
 * Browsers let any page open a WebSocket to any host, and name the page's origin when they do.
 * The scheme is not compared with the relay's own, because a proxy may have ended TLS.
 */
export function isOriginAllowed({ headers }: IncomingMessage, others: readonly string[]): boolean {
  const { origin, host } = headers;
  if (origin === undefined || others.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
