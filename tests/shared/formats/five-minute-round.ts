/**
 * Five minutes of one player on level 1 of Tank Battle, through the real rules, with five changes
 * of input a second at random moments. Random play would soon lose, so the setup has the most lives
 * and enemies allowed, steel round the eagle, and no bonuses, as a shovel turns that wall to brick.
 */

import { tanksInfo } from "../../../src/games/tanks/info.ts";
import { MAX_ENEMIES, STEEL, type TankLevel } from "../../../src/games/tanks/model/level.ts";
import { MAX_LIVES, type TankSetup } from "../../../src/games/tanks/model/setup.ts";
import { coOp as tanks } from "../../../src/games/tanks/rules/co-op.ts";
import { type ActionList, DIRECTION_NAMES } from "../../../src/shared/actions.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { createRandom, pick, shuffled } from "../../../src/worker/core/random.ts";
import { accepted, configFor, range, setupFor } from "../../worker/rounds.ts";

const SECONDS = 300;
export const FIVE_MINUTES = SECONDS * tanksInfo.ticksPerSecond;
export const INPUT_CHANGES = SECONDS * 5;

const STICKS: ActionList[] = [[], ...DIRECTION_NAMES.map((direction) => [direction])];
const LISTS = STICKS.flatMap((stick) => [stick, [...stick, "fire"]]);

export function playFiveMinutes(): LiveSession {
  const session = accepted(LiveSession.start(tanks, configFor("tanks", lastingSetup())));
  const random = createRandom(1);
  const moments = shuffled(random, range(FIVE_MINUTES - 1, 1)).slice(0, INPUT_CHANGES - 1);
  let held: ActionList = [];
  for (const until of [...moments.sort((a, b) => a - b), FIVE_MINUTES]) {
    const others = LISTS.filter((list) => list !== held);
    held = pick(random, others) ?? [];
    if (session.advance(until - session.run.tick, [held]).result) {
      throw new Error(`The round ended early, at tick ${session.run.tick}`);
    }
  }
  return session;
}

function lastingSetup(): TankSetup {
  const setup = setupFor("tanks", tanks, { level: 1 }) as TankSetup;
  const each = MAX_ENEMIES / 4;
  const mix = { basic: each, fast: each, power: each, armoured: each };
  return {
    ...setup,
    map: { ...setup.map, walls: withSteelFort(setup.map), mix },
    tuning: { ...setup.tuning, bonuses: { ...setup.tuning.bonuses, carriers: [] } },
    carry: [{ lives: MAX_LIVES, tier: 1, score: 0 }],
  };
}

function withSteelFort({ walls, eagle: [eagleColumn, eagleRow] }: TankLevel): string[] {
  const isFort = (column: number, row: number) =>
    Math.max(Math.abs(column - eagleColumn), Math.abs(row - eagleRow)) === 1;
  return walls.map((cells, row) =>
    [...cells].map((cell, column) => (isFort(column, row) ? STEEL : cell)).join(""),
  );
}
