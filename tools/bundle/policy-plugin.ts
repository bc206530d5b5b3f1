import type { Plugin } from "vite";
import { contentPolicyFor } from "../../src/shared/content-policy.ts";
import { readRelaySite } from "./relay-site.ts";

/** Vite's development client waits for a restarted server in a worker made from a blob. */
const WHILE_DEVELOPING = "; worker-src 'self' blob:";

/** Writes the policy into the page, where it holds on any static host. */
export const policyPlugin: Plugin = {
  name: "content-policy",
  transformIndexHtml: (html, { server }) =>
    html.replace("{policy}", contentPolicyFor(readRelaySite()) + (server ? WHILE_DEVELOPING : "")),
};
