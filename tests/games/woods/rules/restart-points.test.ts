/** Restarting in the middle of a round. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { setupSchema } from "../../../../src/games/woods/model/setup.ts";
import { upgradeSetup } from "../../../../src/games/woods/rules/prepare.ts";
import { restartPoints } from "../../../../src/games/woods/rules/restart-points.ts";
import { middleOf, monster, Round, room } from "./room.ts";

const GROUND = "#".repeat(60);
const WAY = ["..H.o...C..o....C..o....D", GROUND];
const DEADLY = ["..H.o...C..o..^", GROUND];

function restart({ state }: Round, from: "start" | "checkpoint"): Round {
  return new Round(v.parse(setupSchema, { ...state.setup, ...restartPoints(state)[from] }));
}

test("an old attempt gains the fields that it lacks, and a current one is left as it is", () => {
  const { setup } = room(WAY).state;
  const attempt = { checkpoint: null, taken: [], deaths: 0, ticks: 0 };
  expect(v.parse(setupSchema, upgradeSetup({ ...setup, attempt }))).toEqual(setup);

  const retry = { ...setup, attempt: { ...attempt, knockedOut: [1], isRetry: true } };
  expect(upgradeSetup(retry)).toEqual(retry);
  expect(v.is(setupSchema, upgradeSetup({ ...setup, attempt: null }))).toBe(false);
});

test("no lantern is offered before one is lit, after a win, or after the shut door", () => {
  const shut = room(WAY, { chapter: 1 }).runTo(900);
  for (const { state } of [room(WAY).runTo(middleOf(5)), room(WAY).runTo(900), shut]) {
    expect(restartPoints(state).checkpoint).toBeNull();
  }
});

test("the lantern is the latest, not the one at which the round began", () => {
  const second = restart(room(WAY).runTo(middleOf(10)), "checkpoint");
  expect(second.hero.x).toBe(middleOf(8));
  expect(restart(second.runTo(middleOf(18)), "checkpoint").hero.x).toBe(middleOf(16));
});

test("from the start it is a first attempt, whatever came before", () => {
  expect(restart(room(DEADLY).runTo(900).retry(), "start").state).toEqual(room(DEADLY).state);
});

test("from the lantern the score is the same, the time longer, and Flawless gone", () => {
  const straight = room(WAY).finish("right");
  const restarted = restart(room(WAY).runTo(middleOf(13)), "checkpoint").finish("right");
  expect(restarted).toMatchObject({ score: straight.score, medals: ["cleared", "perfect"] });
  expect(restarted.lowest.seconds).toBeGreaterThan(straight.lowest.seconds);
});

test("it is no short cut: later finds go back, and patrols are where they were", () => {
  const round = room(WAY, { monsters: [monster("beetle", 40, { stretch: 96 })] });
  const patrol = round.runTo(middleOf(8) + 11).entities("monster");
  const again = restart(round.runTo(middleOf(13)), "checkpoint");
  expect([round.hud.fireflies, again.hud.fireflies]).toEqual([2, 1]);
  expect(Math.abs(again.entities("monster")[0].x - patrol[0].x)).toBeLessThan(16);
});

test("between a death and its result, the lantern counts the death and keeps the finds", () => {
  const round = room(DEADLY).runTo(900);
  expect(restart(round, "checkpoint").hud).toMatchObject({ deaths: 1, fireflies: 2 });
});
