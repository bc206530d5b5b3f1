/** Puts page.ts on the test's site, under the app's content policy. */

import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build, type Rolldown } from "vite";
import { deviceId } from "../../../src/server/messages.ts";
import { contentPolicyFor } from "../../../src/shared/content-policy.ts";
import { expect } from "../rig/fixtures.ts";
import type { Site } from "../rig/site.ts";

const CODE = "ACDEFH";

/** `relaySite` is as POCKET_ARCADE_RELAY gives it. */
export async function addLinkPage(site: Site, relaySite: string | null = null): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    define: { RELAY_SITE: JSON.stringify(relaySite) },
    build: { write: false, lib: { entry: join(import.meta.dirname, "page.ts"), formats: ["es"] } },
  })) as [Rolldown.RolldownOutput];
  const { pathname } = new URL(site.url);
  site.neighbours.set(`${pathname}link.js`, { type: "text/javascript", text: output[0].code });
  site.neighbours.set(`${pathname}link.html`, {
    type: "text/html",
    text: `<meta http-equiv="Content-Security-Policy" content="${contentPolicyFor(relaySite)}">
      <script type="module" src="link.js"></script>`,
  });
}

/** The page then has a `device`. Returns its id. */
export async function openLink(page: Page, site: Site, number: number): Promise<string> {
  const admission = { code: CODE, secret: `${number}`.repeat(32), intent: "return" };
  await page.goto(`${site.url}link.html`);
  await page.evaluate(`void (window.device = openLink(${JSON.stringify(admission)}))`);
  return deviceId(CODE, admission.secret);
}

export function expectStatus(page: Page, status: object): Promise<void> {
  return expect.poll(() => page.evaluate("device.link.status.value")).toMatchObject(status);
}
