/**
 * Tours all that a player reads. In the pseudo-locale no English may be left, and in each language
 * all must fit a 320 px screen. With SCREENSHOTS set to a folder, it saves each stop there instead.
 */

import { join } from "node:path";
import { GAME_IDS } from "../../src/games/registry.ts";
import { findLanguages } from "../../tools/text/catalogues.ts";
import { PSEUDO_LOCALE } from "../../tools/text/pseudo-locale.ts";
import { whileStill } from "./access/display.ts";
import { saveScreenfuls } from "./access/screenshots.ts";
import { fitFaults } from "./access/text-fit.ts";
import { arsenal } from "./access/tour/arsenal.ts";
import { campaign, wholeCampaign } from "./access/tour/campaign.ts";
import { maps } from "./access/tour/maps.ts";
import * as menus from "./access/tour/menus.ts";
import * as online from "./access/tour/online.ts";
import { rounds } from "./access/tour/play.ts";
import * as endings from "./access/tour/results.ts";
import { laterLessons, workshop } from "./access/tour/workshop.ts";
import { Visitor } from "./access/visitor.ts";
import { formatInCyrillic, wordingFaults } from "./access/wording.ts";
import { Arcade } from "./rig/arcade.ts";
import { test as base, expect } from "./rig/fixtures.ts";

const { SCREENSHOTS } = process.env;

const test = base.extend<{ language: string; visitor: Visitor }>({
  language: ["en", { option: true }],

  visitor: async ({ page, site, language }, use, testInfo) => {
    /** Each with the stop that first showed it. */
    const faults = new Map<string, string>();
    let count = 0;
    const inspect = async (stop: string) => {
      const name = `${testInfo.title} ${String(++count).padStart(2, "0")} ${stop}`.replace(
        /\W+/g,
        "-",
      );
      if (SCREENSHOTS) return saveScreenfuls(page, join(SCREENSHOTS, language, name));
      const found = await wordingFaults(page, language);
      if (language !== PSEUDO_LOCALE) found.push(...(await fitFaults(page)));
      const fresh = found.filter((fault) => !faults.has(fault));
      if (fresh.length > 0) await saveScreenfuls(page, testInfo.outputPath(name));
      for (const fault of fresh) faults.set(fault, `${stop}: ${fault}`);
    };
    await page.addInitScript(formatInCyrillic, PSEUDO_LOCALE);
    const arcade = new Arcade(page, `${site.url}?lang=${language}`);
    await use(new Visitor(arcade, language, (stop) => whileStill(page, () => inspect(stop))));
    expect([...faults.values()]).toEqual([]);
  },
});

if (SCREENSHOTS) test.use({ viewport: { width: 390, height: 844 } });

for (const language of [PSEUDO_LOCALE, ...findLanguages()]) {
  test.describe(`in ${language}:`, { tag: "@long" }, () => {
    test.use({ language });

    test("menus", async ({ visitor }) => {
      await menus.arcadeScreens(visitor);
      for (const game of GAME_IDS) await menus.menusOf(visitor, game);
      await menus.menuVariants(visitor);
      await menus.refusals(visitor);
    });

    test("safari", async ({ visitor }) => menus.safariTab(visitor));

    test("installed", async ({ visitor }) => menus.safariApp(visitor));

    test("rounds", ({ visitor }) => rounds(visitor));

    test("arsenal", ({ visitor }) => arsenal(visitor));

    test("results", async ({ visitor }) => {
      const all = [...endings.WINS, ...endings.OTHER_ENDINGS];
      await endings.store(visitor, all);
      await endings.waitingRounds(visitor);
      await endings.results(visitor, all);
      await endings.records(visitor);
      await endings.pauseAndReplays(visitor);
    });

    test("campaign", ({ visitor }) => campaign(visitor));

    test("whole campaign", ({ visitor }) => wholeCampaign(visitor));

    test("retries", ({ visitor }) => endings.retries(visitor));

    test("party", ({ visitor }) => endings.party(visitor));

    test("online", async ({ visitor, newDevice, site }) => {
      const english = await newDevice();
      await online.joining(visitor);
      await online.room(visitor, english, site.relay);
      await online.guestRound(visitor, english);
    });

    test("maps", ({ visitor }) => maps(visitor));

    test("workshop", async ({ visitor }) => {
      await workshop(visitor);
      await laterLessons(visitor);
    });
  });
}
