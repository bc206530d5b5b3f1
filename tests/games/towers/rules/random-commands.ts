/** Seeded commands of every kind, sound and unsound, for each tick and each player. */

import { commands, TARGETINGS } from "../../../../src/games/towers/model/commands.ts";
import { ABILITIES, TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { below, chance, createRandom, pick } from "../../../../src/worker/core/random.ts";
import { range } from "../../../worker/rounds.ts";

export function randomCommands({ map, players }, ticks: number, seed: number) {
  const random = createRandom(seed);
  // Few cells, so that commands often meet a tower and each other.
  const cells = range(8).map(() => below(random, map.width * map.height + 4) - 2);
  const one = (cell) =>
    pick(random, [
      ...TOWER_KINDS.map((kind) => commands.build(cell, kind)),
      commands.upgrade(cell, 1),
      commands.upgrade(cell, below(random, 5), below(random, 3)),
      commands.clear(cell),
      commands.cast(cell, pick(random, ABILITIES)),
      commands.target(cell, pick(random, TARGETINGS)),
      chance(random, 0.3) ? commands.sell(cell) : ["build", cell, 7],
      commands.plan(chance(random, 0.1)),
      commands.start(),
    ]);
  return range(ticks).map(() => {
    const most = chance(random, 0.05) ? 3 : 0;
    return range(players).map(() => range(below(random, most)).map(() => one(pick(random, cells))));
  });
}
