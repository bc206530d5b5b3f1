/** The effects of building towers, and of their shots. */

import type { SpawnPoint } from "../../../../main/render/particles.ts";
import type { Effects, Recipes } from "../effects.ts";
import { CELL_PIXELS, cellAt } from "../layout.ts";

/** Cells of radius from which a shell bursts large. */
const LARGE_BLAST = 1.15;

export function towerRecipes(effects: Effects): Recipes {
  const raise = (at: SpawnPoint) =>
    effects.moments.note("work", at.born, cellAt(effects.field, at.x, at.y));
  const fire = (at: SpawnPoint, id: number) => effects.moments.note("shot", at.born, id);
  return {
    cannon: fire,
    sniper: fire,
    gun: fire,
    flame: fire,
    frost: fire,
    mortar: fire,
    coil: fire,
    arc: (at, tower) => effects.lightning.strike(tower, at),
    jam: (at, enemy) => {
      effects.jamming.strike(enemy, at);
      effects.important.scatter(at, 4, 12, { sprite: "scrap", up: 6, life: 0.6, hop: 8 });
    },
    blast: (at, radius) => {
      if (effects.throttle("crater", at)) {
        effects.ripple(at, "wave-white", radius, 0.16);
        effects.ground.add(at, { sprite: "scorch", frame: at.x * 7, life: 2.5, opacity: 0.3 });
        effects.debris.scatter(at, 4, radius * CELL_PIXELS, { sprite: "clod", life: 0.6, hop: 12 });
      }
      const sprite = radius < LARGE_BLAST ? "shellburst" : "shellburst-large";
      effects.debris.add(at, { sprite, up: 2, life: 0.36 });
    },
    toll: (at, coins) => {
      if (!effects.throttle("toll", at, cellAt(effects.field, at.x, at.y))) return;
      effects.debris.scatter(at, 3, 10, { sprite: "small-coin", up: 4, life: 0.7, hop: 14 });
      effects.floatAmount(at, coins);
    },
    build: (at) => {
      raise(at);
      effects.important.add(at, { sprite: "dust", up: -5, life: 0.45 });
    },
    upgrade: (at) => {
      raise(at);
      effects.important.add(at, { sprite: "ring", up: -4, life: 0.45, driftY: -14 });
      effects.important.scatter(at, 7, 21, { sprite: "sparkle", up: 5, life: 0.9, fall: -8 });
    },
    specialise: (at) => {
      raise(at);
      effects.ripple(at, "wave-gold", 1.5, 0.3);
      effects.important.add(at, { sprite: "pillar", up: 16, life: 0.5, opacity: 0.85 });
      for (const delay of [0.1, 0.3]) {
        effects.important.add(at, { sprite: "ring", up: -4, delay, life: 0.45, driftY: -20 });
      }
      effects.important.scatter(at, 12, 30, { sprite: "sparkle", up: 6, life: 1.3, fall: -10 });
      const rising = { up: 18, margin: 13, delay: 0.25, life: 1, driftY: -7 };
      effects.important.add(at, { ...rising, sprite: "star", frame: 0 });
      effects.shake.add(1.5, at.born);
    },
    sell: (at, refund) => {
      effects.important.add(at, { sprite: "dust", up: -2, life: 0.45 });
      effects.important.scatter(at, 6, 14, { sprite: "rubble", life: 0.6, hop: 9 });
      effects.floatAmount(at, refund);
    },
    retarget: (at) => effects.important.add(at, { sprite: "ring", up: 2, life: 0.3 }),
  };
}
