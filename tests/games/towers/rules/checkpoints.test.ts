/** A lost level is tried again from its last wave. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { group, Scene, STRAIGHT } from "./scene.ts";

const { build, upgrade, target, clear, sell } = commands;
const ROUND = {
  ground: STRAIGHT.replace("....", "...o"),
  waves: [[group(1)], [group(12, "smaller", 0.1)]],
};

/** A sniper stops the first wave, is sold during the second, and the level is lost. */
function lose(choices = {}) {
  const scene = new Scene({ ...ROUND, ...choices });
  scene.order(clear(3), build(3, "sniper"), upgrade(3, 1), target(3, "last")).start();
  scene.until(() => scene.hud.wave === 2);
  const asWaveBegan = structuredClone(scene.hud);
  return { asWaveBegan, result: scene.order(sell(3)).finish(), setup: scene.state.setup };
}

function retried({ setup, result }) {
  const scene = new Scene();
  scene.run.state = towers.create(
    v.parse(towers.setupSchema, { ...setup, ...result.retry.changes }),
    1,
  );
  return scene;
}

test("it has the towers, money, hearts and cleared ground that the wave began with", () => {
  const loss = lose();
  const { money, hearts, towers: built, cleared } = loss.asWaveBegan;
  expect(loss.result).toMatchObject({ outcome: "lost", retry: { isPartWay: true } });
  expect(retried(loss).hud).toMatchObject({ money, hearts, towers: built, cleared, wave: 1 });
});

test("it waits for Start, which pays nothing", () => {
  const scene = retried(lose()).wait(60);
  const { money } = scene.hud;
  expect(scene.hud).toMatchObject({ hasStarted: false, enemiesLeft: 0 });
  expect(scene.start().hud).toMatchObject({ money, wave: 2, enemiesLeft: 12 });
});

test("a win from it has no medal, and adds nothing to the run's score", () => {
  const scene = retried(lose({ carry: { hearts: 5, score: 700 } }));
  for (const cell of [1, 6]) scene.build(cell, "flak");
  expect(scene.start().finish()).toMatchObject({
    outcome: "won",
    medals: [],
    carry: { hearts: 5, score: 700 },
  });
});

test("the enemies still on the road as the wave began are left out, and paid for", () => {
  const scene = new Scene(ROUND).start().start();
  expect(scene.state.checkpoint).toMatchObject({ wave: 2, money: 1005, hearts: 5 });
});

test.each([{ mode: "trial" }, { mode: "endless" }, { waves: ROUND.waves.toReversed() }])(
  "with %j a loss is tried again only from the start",
  (choices) => {
    const scene = new Scene({ ...ROUND, ...choices }).start();
    expect(scene.finish()).toMatchObject({ outcome: "lost", retry: { isPartWay: false } });
  },
);

test.each([
  ["a wave that the map lacks", { wave: 3 }],
  ["a tower on ground that is not cleared", { cleared: [] }],
  ["no heart", { hearts: 0 }],
])("a checkpoint with %s is refused", (_, change) => {
  const { setup, result } = lose();
  const checkpoint = { ...result.retry.changes.checkpoint, ...change };
  expect(v.is(towers.setupSchema, { ...setup, checkpoint })).toBe(false);
});
