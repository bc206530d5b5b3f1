/** Draws what spreads over the ground round a tower: a pulse of frost, and a beacon's light. */

import type { Context } from "./art.ts";
import { drawDisc, drawWave } from "./circles.ts";
import type { TowerPose } from "./towers.ts";

const PULSE_SECONDS = 0.55;
/** The shards that ride a specialisation's pulse. */
const SHARDS = 8;

export function drawPulse(context: Context, pose: TowerPose): void {
  const { painter, atlas } = context;
  const { entity, style, centre, range, sinceShot } = pose;
  const age = sinceShot / PULSE_SECONDS;
  if (age >= 1) return;
  const radius = range * (1 - (1 - age) ** 3);
  const opacity = Math.min((1 - age) * 2, 1);
  drawDisc(context, "disc-frost", centre, radius, 0.2 * opacity);
  drawWave(context, "wave-frost", centre, radius, 0.9 * opacity);
  if (style.name !== "glacier" && style.name !== "rime") return;
  const shard = style.name === "glacier" ? "icicle" : "snowflake";
  for (let index = 0; index < SHARDS; index++) {
    const angle = (index / SHARDS) * 2 * Math.PI + entity.id + (shard === "snowflake" ? age : 0);
    const x = centre.x + Math.cos(angle) * radius * 0.85;
    const y = centre.y + Math.sin(angle) * radius * 0.85;
    atlas.draw(painter, shard, age * atlas.frameCount(shard), x, y - 2, opacity);
  }
}

/** `brightness` lets many beacons share the light of a few, so that they do not bleach the map. */
export function drawBeaconLight(context: Context, pose: TowerPose, brightness: number): void {
  const { painter, atlas, isMotionReduced } = context;
  const { entity, style, centre, range } = pose;
  const time = isMotionReduced ? 0 : context.time;
  drawDisc(context, "disc-light", centre, range, 0.07 * brightness);
  drawDisc(context, "disc-light", centre, 16 + Math.sin(time * 3 + entity.id), 0.14);
  const [left, top, across] = [centre.x - range, centre.y - range, range * 2];
  atlas.place(painter, "reach", time * 3, left, top, 0.45 * brightness, across, across);
  if (style.name !== "drum" || isMotionReduced) return;
  const beat = ((time * style.framesASecond + entity.id) / atlas.frameCount(style.top)) % 1;
  drawWave(context, "wave-gold", centre, 9 + beat * 15, 0.7 * (1 - beat));
}
