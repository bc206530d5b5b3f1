/** POCKET_ARCADE_RELAY: where `pocket-arcade serve` runs, for a site whose relay is elsewhere. */

/** The content policy cannot name an IPv6 address, and other characters could change its meaning. */
const HOST_NAME = /^[a-z\d.-]+$/;

/** Returns an address that ends in a slash. An unset repository variable arrives empty. */
export function readRelaySite(given = process.env.POCKET_ARCADE_RELAY): string | null {
  if (!given) return null;
  const url = URL.canParse(given) ? new URL(given) : null;
  const isPlain = url && url.href === url.origin + url.pathname && HOST_NAME.test(url.hostname);
  if (!isPlain || !["https:", "http:"].includes(url.protocol)) {
    throw new Error(
      "POCKET_ARCADE_RELAY must be an address such as https://relay.example.org, with no " +
        "password, query or fragment.",
    );
  }
  return url.href.replace(/\/?$/, "/");
}
