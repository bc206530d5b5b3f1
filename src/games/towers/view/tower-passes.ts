/** Poses the towers and their shots, to be drawn in passes between which the enemies go. */

import { EntityType, FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { cellAt } from "./layout.ts";
import type { Scene } from "./scene.ts";
import {
  drawBuilder,
  drawBullet,
  drawMuzzleFlash,
  drawOverhang,
  drawTower,
  poseTower,
} from "./towers.ts";

export function towerPasses(context: Context, { level, hud, entities, effects }: Scene) {
  const { time } = context;
  const { moments } = effects;
  const isShared = (hud?.players.length ?? 0) > 1;
  const ofType = (type: number) => entities.filter((entity) => entity.type === type);
  const cellOf = ({ x, y }: TowerEntity) => cellAt(level, x / FULL, y / FULL);
  const towers = ofType(EntityType.tower)
    .map((tower) => {
      const sinceBuilt = moments.since("work", time, cellOf(tower));
      return poseTower(context, tower, moments.since("shot", time, tower.id), sinceBuilt);
    })
    .sort((first, second) => first.feet.y - second.feet.y);
  return {
    underEnemies() {
      for (const tower of towers) drawTower(context, tower);
    },
    overWalkers() {
      for (const tower of towers) drawOverhang(context, tower);
      if (isShared) for (const tower of towers) drawBuilder(context, tower);
    },
    overAircraft() {
      for (const bullet of ofType(EntityType.bullet)) drawBullet(context, bullet, towers);
      for (const tower of towers) drawMuzzleFlash(context, tower);
    },
  };
}
