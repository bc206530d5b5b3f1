/**
 * The `test` that every spec uses. It fails on any uncaught error in any tab, and on any request
 * outside the site.
 */

import { type BrowserContext, test as base, expect } from "@playwright/test";
import { Arcade } from "./arcade.ts";
import { leaveFieldBlank } from "./blank-field.ts";
import { Site } from "./site.ts";
import { Thumbs } from "./thumbs.ts";

export const DESKTOP = { viewport: { width: 640, height: 400 }, hasTouch: false, isMobile: false };

interface Fixtures {
  /** For a test that looks at the field's pixels. */
  paintsField: boolean;
  site: Site;
  arcade: Arcade;
  thumbs: Thumbs;
  /** Another tab, by default in the test's own profile. */
  newTab(context?: BrowserContext): Promise<Arcade>;
  /** A tab in a profile that has stored nothing. */
  newDevice(): Promise<Arcade>;
  /** Makes a profile's uncaught errors and outside requests fail the test. */
  watch(context: BrowserContext): Promise<void>;
}

export const test = base.extend<Fixtures>({
  paintsField: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.stop();
  },

  watch: [
    async ({ context, site, paintsField }, use) => {
      const faults = new Set<string>();
      const watch = async (watched: BrowserContext) => {
        watched.on("weberror", (error) => faults.add(error.error().stack || `${error.error()}`));
        watched.on("request", (request) => {
          const url = request.url();
          if (/^http/.test(url) && !url.startsWith(site.url)) faults.add(`Requested ${url}`);
        });
        await site.recognise(watched);
        if (!paintsField) await watched.addInitScript(leaveFieldBlank);
      };
      await watch(context);
      await use(watch);
      expect([...faults], "uncaught errors and outside requests").toEqual([]);
    },
    { auto: true },
  ],

  arcade: ({ page, site }, use) => use(new Arcade(page, site.url)),

  thumbs: async ({ page, context }, use) => use(new Thumbs(await context.newCDPSession(page))),

  newTab: ({ context, site, watch }, use) =>
    use(async (profile = context) => {
      if (profile !== context) await watch(profile);
      return new Arcade(await profile.newPage(), site.url);
    }),

  newDevice: async ({ browser, newTab }, use) => {
    const profiles: BrowserContext[] = [];
    await use(async () => {
      const profile = await browser.newContext();
      profiles.push(profile);
      return newTab(profile);
    });
    for (const profile of profiles) await profile.close();
  },
});

export { expect };
