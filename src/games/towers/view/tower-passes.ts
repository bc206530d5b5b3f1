/** Poses the towers, their shots and the zones, to be drawn in passes between which the enemies go. */

import { EntityType, type TowerEntity, type ZoneKind } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { drawBeaconLight, drawPulse } from "./auras.ts";
import { bodyOf, drawBeam, drawBolt, drawJet } from "./rays.ts";
import type { Scene } from "./scene.ts";
import { drawBullet, drawMuzzleFlash, drawShell, drawShellShadow, IN_BARREL } from "./shots.ts";
import { drawBoost, drawBuilder, drawRallyRing, drawStatus } from "./tower-marks.ts";
import { drawOverhang, drawTower, poseTower, type TowerPose } from "./towers.ts";
import {
  drawBarrageMarker,
  drawBarrageShells,
  drawBarricade,
  drawFire,
  poseZone,
} from "./zones.ts";

/** Only the newest are drawn. Fires lie on the same few stretches of road, so they overlap. */
const MAX_FIRES = 10;
/** More beacons than this are dimmed. */
const BRIGHT_BEACONS = 3;

export function towerPasses(context: Context, scene: Scene) {
  const { hud, entities, effects } = scene;
  const isShared = (hud?.players.length ?? 0) > 1;
  const ofType = (type: number) => entities.filter((entity) => entity.type === type);
  // The HUD lists the towers in the order of their entities.
  const towers = ofType(EntityType.tower)
    .map((tower, index) => poseTower(context, effects, tower, hud?.towers[index]?.range ?? 0))
    .sort((first, second) => first.feet.y - second.feet.y);
  const shells = ofType(EntityType.shell);
  const zones = ofType(EntityType.zone).map((zone) => poseZone(context, zone));
  const zonesOf = (kind: ZoneKind) => zones.filter((zone) => zone.kind === kind);
  return {
    onGround() {
      const beacons = towers.filter(({ style }) => style.kind === "beacon");
      const brightness = Math.min(BRIGHT_BEACONS / beacons.length, 1);
      for (const beacon of beacons) drawBeaconLight(context, beacon, brightness);
      effects.ground.draw(context);
      for (const fire of zonesOf("fire").slice(-MAX_FIRES)) drawFire(context, fire);
      for (const tower of towers) if (tower.style.kind === "frost") drawPulse(context, tower);
      for (const tower of towers) drawRallyRing(context, tower);
      for (const shell of shells) drawShellShadow(context, shell);
    },
    underEnemies() {
      for (const tower of towers) {
        drawTower(context, tower);
        drawBoost(context, tower);
      }
      for (const zone of zonesOf("barricade")) drawBarricade(context, zone, false);
    },
    overWalkers() {
      for (const zone of zonesOf("barricade")) drawBarricade(context, zone, true);
      for (const tower of towers) drawOverhang(context, tower);
      for (const tower of towers) drawStatus(context, tower);
      if (isShared) for (const tower of towers) drawBuilder(context, tower);
    },
    overAircraft() {
      const firing = towers.filter(({ sinceShot }) => sinceShot < IN_BARREL.seconds);
      for (const bullet of ofType(EntityType.bullet)) drawBullet(context, bullet, firing);
      drawRays(context, scene, towers);
      for (const tower of towers) drawMuzzleFlash(context, tower);
      for (const shell of shells) drawShell(context, shell);
      for (const zone of zonesOf("barrage")) {
        drawBarrageMarker(context, zone);
        drawBarrageShells(context, zone);
      }
    },
  };
}

function drawRays(context: Context, { entities, effects }: Scene, towers: TowerPose[]): void {
  const enemyWith = (id: number): TowerEntity | undefined =>
    entities.find((entity) => entity.id === id && entity.type === EntityType.enemy);
  for (const tower of towers) {
    const { style, entity } = tower;
    if (style.name === "flamer") drawJet(context, tower);
    const target = style.name === "lance" && entity.target > 0 && enemyWith(entity.target);
    if (target) drawBeam(context, tower, bodyOf(context, target));
  }
  for (const bolt of effects.lightning.liveAt(context.time)) {
    const tower = towers.find(({ entity }) => entity.id === bolt.source);
    const sprite = tower?.style.name === "storm" ? "bolt-storm" : "bolt-coil";
    if (tower) drawBolt(context, sprite, tower.muzzle, bolt);
  }
  for (const bolt of effects.jamming.liveAt(context.time)) {
    const enemy = enemyWith(bolt.source);
    if (enemy) drawBolt(context, "bolt-jam", bodyOf(context, enemy), bolt);
  }
}
