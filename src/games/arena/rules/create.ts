import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import { createRandom, shuffled } from "../../../worker/core/random.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { UNIT } from "../model/snapshot.ts";
import { facingToward, overlaps, truncate } from "./geometry.ts";
import { centreOf, newLife, spawnPoints } from "./spawning.ts";
import type { ArenaState } from "./state.ts";

export function create(setup: ArenaSetup, seed: number): ArenaState {
  const { map, names, tuning } = setup;
  const random = createRandom(seed);
  const centre = centreOf(map);
  const given = map.starts.slice(0, names.length).map(({ x, y, facing }) => ({
    x: truncate(x * UNIT),
    y: truncate(y * UNIT),
    facing: DIRECTION_NAMES.indexOf(facing),
  }));
  const spread = spawnPoints(map)
    .filter((point) => !given.some((start) => overlaps(start, point)))
    .slice(0, names.length - given.length)
    .map((point) => ({ ...point, facing: facingToward(point, centre) }));
  const starts = [...given, ...shuffled(random, spread)];
  return {
    setup,
    random,
    tick: 0,
    tanks: names.map((_, number) => {
      const start = starts[number] ?? { ...centre, facing: 0 };
      return { number, kills: 0, deaths: 0, ...newLife(tuning, start, start.facing) };
    }),
    shells: [],
    shellsFired: 0,
    powerUpIn: 0,
    progress: 0,
    verdict: null,
  };
}
