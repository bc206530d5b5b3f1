/** Poses the enemies, to be drawn in passes between which the towers go. Later arrivals are on top. */

import type { Context } from "./art.ts";
import { cullOverlapping } from "./culling.ts";
import { drawEnemy, drawEnemyShadow } from "./enemies.ts";
import { drawBars, needingBars } from "./enemy-bars.ts";
import { drawShield, drawStatus } from "./enemy-marks.ts";
import { type EnemyPose, poseEnemy } from "./enemy-pose.ts";
import { isOverTowers } from "./enemy-styles.ts";
import { isEnemy } from "./enemy-tracker.ts";
import { drawWreck } from "./enemy-wrecks.ts";
import type { Scene } from "./scene.ts";

/** Seconds for which an enemy or its shield is pale after a hit. */
const HIT_FLASH = 0.08;

export function enemyPasses(context: Context, { gates, entities, effects }: Scene) {
  const { layout, time, isMotionReduced } = context;
  const enemies = cullOverlapping(entities.filter(isEnemy)).map((enemy) =>
    poseEnemy(layout, enemy, gates),
  );
  const flashes = (name: "hit" | "shield", id: number) =>
    !isMotionReduced && effects.moments.since(name, time, id) < HIT_FLASH;
  // Shields go behind all the bodies, which would otherwise be lost in a column of bubbles.
  const drawGroup = (group: readonly EnemyPose[]) => {
    for (const enemy of group) {
      if (enemy.shield) drawShield(context, enemy, flashes("shield", enemy.id));
    }
    for (const enemy of group) {
      drawEnemy(context, enemy, flashes("hit", enemy.id));
      if (enemy.status && enemy.emerged === 1) drawStatus(context, enemy);
    }
  };
  return {
    shadows() {
      for (const enemy of enemies) drawEnemyShadow(context, enemy);
    },
    onRoad() {
      drawGroup(enemies.filter((enemy) => !isOverTowers(enemy.kind)));
    },
    offRoad() {
      for (const wreck of effects.enemies.wrecks) drawWreck(context, wreck, effects.shake);
      drawGroup(enemies.filter((enemy) => isOverTowers(enemy.kind)));
    },
    bars() {
      for (const enemy of needingBars(enemies)) drawBars(context, enemy);
    },
  };
}
