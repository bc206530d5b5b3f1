/** The effects of what happens to enemies, and of what they do. */

import type { SpawnPoint } from "../../../../main/render/particles.ts";
import { isBoss } from "../../model/kinds.ts";
import type { TowerEntity } from "../../model/snapshot.ts";
import type { Effects, Recipes } from "../effects.ts";
import { ENEMY_STYLES, kindOf, middleOf } from "../enemy-styles.ts";
import { THROES } from "../enemy-wrecks.ts";
import { startBossFall } from "./boss-falls.ts";

/** Pixels. An enemy no taller than this breaks with only a puff. */
const TINY = 10;

/** One that no snapshot has shown passes for a soldier. */
function styleOf(enemy: TowerEntity | undefined) {
  return ENEMY_STYLES[enemy ? kindOf(enemy) : "normal"];
}

export function enemyRecipes(effects: Effects): Recipes {
  const { debris, important, enemies } = effects;
  const heightOf = (id: number) => middleOf(styleOf(enemies.find(id)));
  const spark = (at: SpawnPoint, id: number, sprite: "spark" | "clink" | "shield-ripple") => {
    if (effects.throttle("spark", at)) debris.add(at, { sprite, up: heightOf(id), life: 0.18 });
  };
  return {
    hit: (at, id) => {
      effects.throttle("hit", at, id);
      spark(at, id, "spark");
    },
    armour: (at, id) => spark(at, id, "clink"),
    shield: (at, id) => {
      effects.throttle("shield", at, id);
      spark(at, id, "shield-ripple");
    },
    "shield-down": (at, id) => {
      const style = styleOf(enemies.find(id));
      const [up, reach] = [middleOf(style), style.height];
      debris.add(at, { sprite: "shield-burst", up, life: 0.25 });
      debris.scatter(at, reach / 2, reach + 2, { sprite: "shield-shard", up, life: 0.6, hop: 5 });
    },
    freeze: (at, id) => {
      if (!effects.throttle("freeze", at)) return;
      debris.scatter(at, 4, 11, { sprite: "ice-chip", up: heightOf(id), life: 0.45, hop: 6 });
    },
    sprint: (at) => {
      for (const side of [-1, 1]) {
        debris.add(at, { sprite: "enemy-puff", up: -3, driftX: side * 6, driftY: -2, life: 0.4 });
      }
    },
    split: (at) => {
      debris.add(at, { sprite: "dust", up: -2, life: 0.45 });
      debris.scatter(at, 6, 20, { sprite: "cheese-crumb", up: 3, life: 0.8, hop: 14 });
    },
    heal: (at, id) => {
      if (!effects.throttle("heal", at, id)) return;
      const up = heightOf(id);
      debris.add(at, { sprite: "mend", frame: 0, right: 3, up, driftY: -12, life: 0.75 });
      effects.ground.add(at, { sprite: "mend-ring", up: -3, life: 0.35 });
    },
    reveal: (at, id) => {
      const style = styleOf(enemies.find(id));
      const up = middleOf(style) + style.height / 2 + 3;
      debris.add(at, { sprite: "opened-eye", up, margin: 4, driftY: -3, life: 0.6 });
    },
    kill: (at, pay) => {
      const enemy = enemies.addWreck(at, false);
      const style = styleOf(enemy);
      const up = middleOf(style);
      // Kills in quick succession get only a puff, or their smoke would hide the road.
      const isShowy = style.height > TINY && effects.throttle("scrap", at);
      debris.add(at, { sprite: isShowy ? "burst" : "enemy-puff", up, life: 0.3, delay: 0.05 });
      if (isShowy) debris.scatter(at, 4, 15, { sprite: style.debris, up, life: 0.75, hop: 12 });
      if (effects.throttle("amount", at)) effects.floatAmount(at, pay);
    },
    "boss-down": (at, pay) => {
      const enemy = enemies.addWreck(at, true);
      const kind = enemy ? kindOf(enemy) : "boss";
      if (isBoss(kind)) startBossFall(effects, kind, at);
      important.scatter(at, 8, 26, { sprite: "coin", life: 1.2, hop: 22, delay: THROES + 0.1 });
      effects.floatAmount({ ...at, born: at.born + THROES + 0.2 }, pay);
    },
  };
}
