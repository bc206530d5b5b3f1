/** Draws what reaches from a tower to its target: lightning, a beam and a jet of flame. */

import type { Point } from "../../../shared/geometry.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Context, Sprite } from "./art.ts";
import { BOLT_SECONDS, type Bolt } from "./bolts.ts";
import { ENEMY_STYLES, kindOf, middleOf } from "./enemy-styles.ts";
import { drawLine, drawZigzag } from "./lines.ts";
import type { TowerPose } from "./towers.ts";

/** Art pixels above the ground at which a bolt strikes. Its one-shots do not say whom. */
const STRIKE_HEIGHT = 3;
/** From cold to full power. */
const BEAMS = ["beam-1", "beam-2", "beam-3"] as const;
/** A jet burns for `seconds` after a shot, which spans the gap to the next, and then dies down. */
const JET = { puffs: 9, seconds: 0.14, dying: 0.16, flowsASecond: 3.2 };

export function bodyOf({ layout }: Context, enemy: TowerEntity): Point {
  const { x, y } = layout.placeEntity(enemy);
  return { x, y: y - middleOf(ENEMY_STYLES[kindOf(enemy)]) };
}

export function drawBolt(context: Context, sprite: Sprite, from: Point, bolt: Bolt): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const age = Math.max(time - bolt.born, 0) / BOLT_SECONDS;
  const seed = bolt.source + (isMotionReduced ? 0 : Math.floor(age * 3));
  const opacity = Math.min((1 - age) * 2.5, 1);
  let last = from;
  for (const point of bolt.points) {
    const { x, y } = layout.place(point);
    const next = { x, y: y - STRIKE_HEIGHT };
    drawZigzag(context, sprite, last, next, seed, opacity);
    atlas.draw(painter, "zap", age * 3, next.x, next.y);
    last = next;
  }
}

export function drawBeam(context: Context, { entity, muzzle }: TowerPose, target: Point): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const stage = Math.floor((entity.progress / FULL) * (BEAMS.length - 0.5));
  const flicker = isMotionReduced ? 0 : Math.floor(time * 12) % 2;
  drawLine(context, BEAMS[stage] ?? "beam-1", muzzle, target);
  atlas.draw(painter, "flare", stage + 1 - flicker, muzzle.x, muzzle.y);
  atlas.draw(painter, "flare", stage + flicker, target.x, target.y);
}

export function drawJet({ painter, atlas, time }: Context, pose: TowerPose): void {
  const { style, muzzle, heading, range, sinceShot } = pose;
  const spent = Math.max(sinceShot - JET.seconds, 0) / JET.dying;
  if (spent >= 1) return;
  const length = range - style.barrel;
  const flow = time * JET.flowsASecond * JET.puffs;
  for (let puff = JET.puffs - 1; puff >= 0; puff--) {
    const along = (puff + (flow % 1)) / JET.puffs;
    if (along < spent) continue;
    const aside = Math.sin((puff - Math.floor(flow)) * 2.4) * along * 2.5;
    const x = muzzle.x + heading.x * length * along - heading.y * aside;
    // It sinks from the nozzle to the height of those on the road.
    const y = muzzle.y + (heading.y * length + 3) * along + heading.x * aside;
    atlas.draw(painter, "jet", along * atlas.frameCount("jet"), x, y);
  }
}
