/** The effects of what happens to enemies, and of what they do. */

import type { Effects, Recipes } from "../effects.ts";

export function enemyRecipes(effects: Effects): Recipes {
  return {
    hit: (at, id) => {
      effects.throttle("hit", at, id);
      if (effects.throttle("spark", at))
        effects.debris.add(at, { sprite: "spark", up: 4, life: 0.16 });
    },
    armour: (at) => {
      if (effects.throttle("spark", at))
        effects.debris.add(at, { sprite: "clink", up: 4, life: 0.2 });
    },
    kill: (at, pay) => {
      effects.debris.add(at, { sprite: "burst", up: 3, life: 0.38 });
      if (effects.throttle("scrap", at)) {
        effects.debris.add(at, { sprite: "pop", up: 3, life: 0.1 });
        effects.debris.scatter(at, 5, 15, { sprite: "scrap", life: 0.75, hop: 12 });
      }
      if (effects.throttle("amount", at)) effects.floatAmount(at, pay);
    },
    "boss-down": (at, pay) => {
      for (const [index, right] of [0, -9, 10, 0].entries()) {
        const [up, delay] = [4 + index * 3, index * 0.13];
        effects.important.add(at, { sprite: "blast", right, up, delay, life: 0.6 });
      }
      effects.important.scatter(at, 16, 40, { sprite: "scrap", life: 1.3, hop: 26 });
      effects.important.scatter(at, 8, 26, { sprite: "coin", life: 1.3, hop: 22, delay: 0.3 });
      effects.floatAmount({ ...at, born: at.born + 0.5 }, pay);
      effects.shake.add(4, at.born);
    },
  };
}
