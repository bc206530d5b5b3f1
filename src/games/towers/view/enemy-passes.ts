/** Poses the enemies, to be drawn in passes between which the towers go. */

import { cellsHolding, centreOf, Ground } from "../model/ground.ts";
import { isBoss } from "../model/kinds.ts";
import { EntityType } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { cullOverlapping } from "./culling.ts";
import { drawEnemy, drawEnemyShadow, drawHealthBar, poseEnemy } from "./enemies.ts";
import type { Scene } from "./scene.ts";

/** Seconds for which an enemy is pale after a hit. */
const HIT_FLASH = 0.08;
/** More health bars would hide the enemies, so only the most hurt have one. */
const MAX_BARS = 24;

export function enemyPasses(context: Context, { level, entities, effects }: Scene) {
  const { time, isMotionReduced } = context;
  const gates = cellsHolding(level, Ground.entrance).map((cell) => centreOf(level, cell));
  const isPale = (id: number) =>
    !isMotionReduced && effects.moments.since("hit", time, id) < HIT_FLASH;
  const enemies = cullOverlapping(entities.filter(({ type }) => type === EntityType.enemy)).map(
    (enemy) => poseEnemy(context, enemy, gates, isPale(enemy.id)),
  );
  const isOffRoad = ({ kind }: (typeof enemies)[number]) => kind === "flyer" || kind === "admiral";
  return {
    shadows() {
      for (const enemy of enemies) drawEnemyShadow(context, enemy);
    },
    onRoad() {
      for (const enemy of enemies) if (!isOffRoad(enemy)) drawEnemy(context, enemy);
    },
    offRoad() {
      for (const enemy of enemies) if (isOffRoad(enemy)) drawEnemy(context, enemy);
    },
    bars() {
      const hurt = enemies.filter(({ kind, health }) => !isBoss(kind) && health < 1);
      if (hurt.length > MAX_BARS) hurt.sort((first, second) => first.health - second.health);
      for (const enemy of hurt.slice(0, MAX_BARS)) drawHealthBar(context, enemy);
      for (const enemy of enemies) if (isBoss(enemy.kind)) drawHealthBar(context, enemy);
    },
  };
}
