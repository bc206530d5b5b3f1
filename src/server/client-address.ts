/** Whom a request counts against. */

import type { IncomingMessage } from "node:http";
import { isIPv4, isIPv6 } from "node:net";

/**
 * Each of the operator's `proxies` appends the address that it saw to X-Forwarded-For. Anything
 * before those entries came from the client, and may be made up.
 */
export function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  const peer = socket.remoteAddress ?? "";
  const forwarded = proxies > 0 && `${headers["x-forwarded-for"]}`.split(",").at(-proxies)?.trim();
  return networkOf(forwarded || peer) ?? networkOf(peer) ?? "";
}

/** An IPv4 address, or the first 56 bits of an IPv6 one, since a home is given that whole range. */
export function networkOf(address: string): string | null {
  const unmapped = address.replace(/^::ffff:(?=\d+\.)/i, "");
  if (isIPv4(unmapped)) return unmapped;
  if (!isIPv6(address)) return null;
  const [head = [], tail = []] = address.split("::").map((half) => half.match(/[^:]+/g) ?? []);
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  const digits = groups.map((group) => group.toLowerCase().padStart(4, "0")).join("");
  return `${digits.slice(0, 56 / 4)}/56`;
}
