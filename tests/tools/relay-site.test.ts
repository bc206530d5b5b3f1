import { expect, test } from "vitest";
import { CONTENT_POLICY, contentPolicyFor } from "../../src/shared/content-policy.ts";
import { readRelaySite } from "../../tools/bundle/relay-site.ts";

test.each([
  ["", null],
  ["https://Relay.example.org", "https://relay.example.org/"],
  ["https://example.org:8443/arcade", "https://example.org:8443/arcade/"],
  ["http://192.168.1.20:3009/", "http://192.168.1.20:3009/"],
])("POCKET_ARCADE_RELAY=%s is read as %s", (given, site) => {
  expect(readRelaySite(given)).toBe(site);
});

test.each([
  "relay.example.org",
  "wss://relay.example.org",
  "https://*.example.org",
  "https://a;script-src",
  "https://name:password@example.org",
  "https://example.org/?a",
])("POCKET_ARCADE_RELAY=%s stops the build", (given) => {
  expect(() => readRelaySite(given)).toThrow(/^POCKET_ARCADE_RELAY must be/);
});

test("the policy gains only the relay's origin, for requests and for its socket", () => {
  expect(contentPolicyFor(null)).toBe(CONTENT_POLICY);
  expect(contentPolicyFor("https://example.org:8443/arcade/")).toBe(
    `${CONTENT_POLICY}; connect-src 'self' https://example.org:8443 wss://example.org:8443`,
  );
});
