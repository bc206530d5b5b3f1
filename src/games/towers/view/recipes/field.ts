/** The effects at the gates and castles, and on the ground. */

import type { SpawnPoint } from "../../../../main/render/particles.ts";
import { cellsHolding, centreOf, Ground } from "../../model/ground.ts";
import { findBarriers } from "../barriers.ts";
import type { Effects, Recipes } from "../effects.ts";
import { cellAt } from "../layout.ts";

export function fieldRecipes(effects: Effects): Recipes {
  const { field } = effects;
  const spawnPointsAt = (ground: string, born: number): SpawnPoint[] =>
    cellsHolding(field, ground).map((cell) => ({ ...centreOf(field, cell), born }));
  const raiseAlarm = (at: SpawnPoint) => {
    for (const delay of [0, 0.3])
      effects.important.add(at, { sprite: "alarm", up: -3, life: 0.45, delay });
  };
  return {
    early: (at, bonus) => effects.floatAmount(at, bonus),
    wave: ({ born }) => {
      for (const gate of spawnPointsAt(Ground.entrance, born)) raiseAlarm(gate);
    },
    switch: ({ born }) => {
      effects.moments.note("switch", born);
      for (const { x, y } of findBarriers(field)) {
        effects.important.add({ x, y, born }, { sprite: "ring", life: 0.45 });
      }
      effects.shake.add(1, born);
    },
    clear: (at) => {
      const sprite = `${field.land}-chip` as const;
      effects.important.add(at, { sprite: "dust", up: -3, life: 0.55 });
      effects.important.scatter(at, 10, 17, { sprite, life: 0.8, hop: 12 });
      effects.shake.add(1, at.born);
    },
    boss: (at) => {
      raiseAlarm(at);
      effects.important.add(at, { sprite: "dust", up: -5, life: 0.6 });
      effects.shake.add(3, at.born);
    },
    leak: (at) => {
      effects.throttle("leak", at, cellAt(field, at.x, at.y));
      effects.important.scatter(at, 6, 18, { sprite: "rubble", up: 4, life: 0.7, hop: 12 });
      effects.important.add(at, {
        sprite: "broken-heart",
        frame: 0,
        up: 14,
        life: 1.2,
        driftY: -14,
      });
      effects.shake.add(2.5, at.born);
    },
    won: ({ born }) => {
      for (const castle of spawnPointsAt(Ground.end, born)) {
        for (const delay of [0, 0.35, 0.7]) {
          effects.important.scatter(castle, 18, 44, {
            sprite: "confetti",
            up: 18,
            life: 1.5,
            hop: 30,
            delay,
          });
        }
      }
    },
    lost: ({ born }) => {
      for (const castle of spawnPointsAt(Ground.end, born)) {
        effects.important.add(castle, { sprite: "blast", up: 6, life: 0.7 });
      }
      effects.shake.add(4, born);
    },
  };
}
