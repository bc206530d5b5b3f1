import { MUSIC } from "../../../../src/games/towers/model/snapshot.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { visitThenGoOffline } from "../../../e2e/rig/device.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { listenTo } from "../../../e2e/rig/speaker.ts";

const OPENING_LEVELS = { coast: 5, snow: 9, marsh: 13, foundry: 17 };

async function startLevel(arcade: Arcade, level: number): Promise<void> {
  await arcade.play(`#/towers/play?level=${level}&players=1&seed=1&difficulty=easy`);
  await arcade.control("p1-start").tap();
}

function playing(tune: string) {
  return { looping: expect.arrayContaining([tune]), isAudible: true };
}

test("a round downloads no tune of another act", async ({ arcade, page }) => {
  const hear = await listenTo(page);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await startLevel(arcade, OPENING_LEVELS.snow);
  await eventually(hear).toMatchObject(playing("snow"));
  const isFetched = (tune: string) => requests.some((url) => url.match(`/${tune}-.{8}\\.mp3$`));
  expect(MUSIC.filter(isFetched)).toEqual(["menu", "snow"]);
});

test.describe("after one visit, with no server", () => {
  test.use({ serviceWorkers: "allow" });

  test("every act plays its own tune @long", async ({ arcade, page, site }) => {
    const hear = await listenTo(page);
    await visitThenGoOffline(arcade, site);
    for (const [tune, level] of Object.entries(OPENING_LEVELS)) {
      await startLevel(arcade, level);
      await eventually(hear).toMatchObject(playing(tune));
    }
  });
});
