/** The effects of building towers, and of their shots. */

import type { SpawnPoint } from "../../../../main/render/particles.ts";
import type { Effects, Recipes } from "../effects.ts";
import { cellAt } from "../layout.ts";

export function towerRecipes(effects: Effects): Recipes {
  const raise = (at: SpawnPoint) =>
    effects.moments.note("work", at.born, cellAt(effects.field, at.x, at.y));
  return {
    cannon: (at, id) => effects.moments.note("shot", at.born, id),
    sniper: (at, id) => effects.moments.note("shot", at.born, id),
    gun: (at, id) => effects.moments.note("shot", at.born, id),
    build: (at) => {
      raise(at);
      effects.important.add(at, { sprite: "dust", up: -5, life: 0.45 });
    },
    upgrade: (at) => {
      raise(at);
      effects.important.add(at, { sprite: "ring", up: -4, life: 0.45, driftY: -14 });
      effects.important.scatter(at, 7, 21, { sprite: "sparkle", up: 5, life: 0.9, fall: -8 });
    },
    sell: (at, refund) => {
      effects.important.add(at, { sprite: "dust", up: -2, life: 0.45 });
      effects.important.scatter(at, 6, 14, { sprite: "rubble", life: 0.6, hop: 9 });
      effects.floatAmount(at, refund);
    },
    retarget: (at) => effects.important.add(at, { sprite: "ring", up: 2, life: 0.3 }),
  };
}
