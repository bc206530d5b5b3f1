/** At every screen and dialog: axe-core, reduced motion, walks by Tab and by gamepad, and text at 200%. */

import { GAME_IDS } from "../../src/games/registry.ts";
import { axeFaults } from "./access/axe.ts";
import { motionFaults, whileStill } from "./access/display.ts";
import { largeTextFaults } from "./access/large-text.ts";
import { campaign } from "./access/tour/campaign.ts";
import { maps } from "./access/tour/maps.ts";
import { arcadeScreens, menusOf } from "./access/tour/menus.ts";
import { joining, room } from "./access/tour/online.ts";
import { party, pauseAndReplays, results, store, WINS } from "./access/tour/results.ts";
import { workshop } from "./access/tour/workshop.ts";
import { Visitor } from "./access/visitor.ts";
import { findControls, padFaults, tabFaults } from "./access/walks.ts";
import { test as base, expect } from "./rig/fixtures.ts";

const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ arcade, page }, use) => {
    const faults = [];
    const inspect = async () => {
      const controls = await findControls(page);
      return [
        ...(await axeFaults(page)),
        ...(await motionFaults(page)),
        ...(await tabFaults(page, controls)),
        ...(await padFaults(controls)),
        ...(await largeTextFaults(page)),
      ];
    };
    await use(
      new Visitor(arcade, "en", async (name) => {
        for (const fault of await whileStill(page, inspect)) faults.push(`${name}: ${fault}`);
      }),
    );
    expect(faults).toEqual([]);
  },
});

test("the arcade's screens and each game's menus are open to all @long", async ({ visitor }) => {
  await arcadeScreens(visitor);
  for (const game of GAME_IDS) await menusOf(visitor, game);
});

test("results, the pause screen and replays are open to all @long", async ({ visitor }) => {
  await store(visitor, WINS);
  await results(visitor, WINS);
  await pauseAndReplays(visitor);
});

test("the party, a podium and the tally are open to all @long", ({ visitor }) => party(visitor));

test("Join, a lobby and an online round are open to all @long", async ({
  visitor,
  newDevice,
  site,
}) => {
  await joining(visitor);
  await room(visitor, await newDevice(), site.relay);
});

test("the campaign map and the armoury are open to all @long", ({ visitor }) => campaign(visitor));

test("My maps and the map editor are open to all @long", ({ visitor }) => maps(visitor));

test("Bot Arena's workshop and debugger are open to all @long", ({ visitor }) => workshop(visitor));
