/** Matches with tanks put by hand, read in units. */

import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { UNIT } from "../../../../src/games/arena/model/snapshot.ts";
import arena from "../../../../src/games/arena/rules/index.ts";

/** Each start is [x, y, facing]. The tanks are mortal unless the test asks otherwise. */
export function match(
  starts,
  { level = {}, seed = 1, tanks = starts.length, shield = false } = {},
) {
  const map = {
    ...matchLevel(),
    hasPowerUp: false,
    starts: starts.map(([x, y, facing = "right"]) => ({ x, y, facing })),
    ...level,
  };
  const names = Array.from({ length: tanks }, (_, index) => `bot ${index}`);
  const state = arena.create(
    arena.prepare({ level: 1, players: 0, difficulty: "normal", map, names }),
    seed,
  );
  if (!shield) for (const tank of state.tanks) tank.immortal = 0;
  const heard = [];
  const events = {
    oneShot: (name, details) => heard.push({ name, tick: state.tick, ...details }),
    sustain() {},
    music() {},
  };
  const step = (...lists) => arena.step(state, lists, events);
  return {
    state,
    tanks: state.tanks,
    step,
    run(ticks, ...lists) {
      for (let tick = 0; tick < ticks; tick++) step(...lists);
    },
    place: (number = 0) => [state.tanks[number].x / UNIT, state.tanks[number].y / UNIT],
    heard: (name) => heard.filter((event) => event.name === name),
    result: () => arena.result(state),
  };
}
