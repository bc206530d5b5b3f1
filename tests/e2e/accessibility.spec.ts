/** At every screen and dialog: axe-core, reduced motion, walks by Tab and by gamepad, and text at 200%. */

import { modeOf } from "../../src/games/modes.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { axeFaults } from "./access/axe.ts";
import { motionFaults, whileStill } from "./access/display.ts";
import { largeTextFaults } from "./access/large-text.ts";
import { Tour } from "./access/tour.ts";
import { findControls, padFaults, tabFaults } from "./access/walks.ts";
import { test as base, expect } from "./rig/fixtures.ts";

const test = base.extend<{ tour: Tour }>({
  tour: async ({ arcade, page }, use) => {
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
      new Tour(arcade, async (name) => {
        for (const fault of await whileStill(page, inspect)) faults.push(`${name}: ${fault}`);
      }),
    );
    expect(faults).toEqual([]);
  },
});

test("the arcade's screens and each game's menus are open to all @long", async ({ tour }) => {
  await tour.arcadeScreens();
  for (const game of GAME_IDS) await tour.menusOf(game);
});

test("results, the pause screen and replays are open to all @long", async ({ tour }) => {
  const forPeople = GAME_IDS.filter((game) => modeOf(game).players.max > 0);
  for (const game of forPeople) await tour.roundOf(game);
  await tour.pauseAndReplays();
});

test("the party, a podium and the tally are open to all @long", ({ tour }) => tour.party());

test("Join, a lobby and an online round are open to all @long", async ({
  tour,
  newDevice,
  site,
}) => {
  await tour.joining();
  await tour.room(await newDevice(), site.relay);
});

test("My maps and the map editor are open to all @long", ({ tour }) => tour.maps());

test("Bot Arena's workshop and debugger are open to all @long", ({ tour }) => tour.workshop());
