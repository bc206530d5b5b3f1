/** Draws muzzle flashes, bullets and shells. Lengths are art pixels, and times are seconds. */

import { FULL, type TowerEntity } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { frameFacing } from "./layout.ts";
import { towerStyleOf } from "./tower-styles.ts";
import { HEADINGS, type TowerPose } from "./towers.ts";

const SMOKING = 0.4;
/** A bullet is hidden while it is this near a tower that fired this recently. */
export const IN_BARREL = { pixels: 8, seconds: 0.07 };
/** The height of a mortar's mouth, and the least y at which a shell is drawn. */
const LAUNCH_HEIGHT = 9;
const CEILING = 3;

export function drawMuzzleFlash(context: Context, pose: TowerPose): void {
  const { painter, atlas, isMotionReduced } = context;
  const { style, muzzle, heading, sinceShot } = pose;
  const { flash, flashSeconds, smoke, barrel } = style;
  if (flash && sinceShot < flashSeconds) {
    if (isMotionReduced) return;
    const count = atlas.frameCount(flash);
    const frame =
      count === HEADINGS ? frameFacing(heading, HEADINGS) : (sinceShot / flashSeconds) * count;
    atlas.draw(painter, flash, frame, muzzle.x, muzzle.y);
  } else if (smoke && sinceShot < SMOKING) {
    const drift = sinceShot * barrel;
    const y = muzzle.y + heading.y * drift - sinceShot * 8;
    atlas.draw(painter, smoke, sinceShot * 15, muzzle.x + heading.x * drift, y, 0.9);
  }
}

/** `firing` are the towers that have only just fired. */
export function drawBullet(
  { painter, atlas, layout }: Context,
  bullet: TowerEntity,
  firing: readonly TowerPose[],
): void {
  const { shot, shotHeight, trail } = towerStyleOf(bullet);
  if (!shot) return;
  const { x, y } = layout.placeEntity(bullet);
  const hides = ({ centre }: TowerPose) =>
    (x - centre.x) ** 2 + (y - centre.y) ** 2 < IN_BARREL.pixels ** 2;
  if (firing.some(hides)) return;
  const heading = layout.headingOf(bullet);
  const frame = frameFacing(heading, HEADINGS);
  const raised = y - shotHeight;
  atlas.draw(painter, shot, frame, x - heading.x * trail, raised - heading.y * trail, 0.3);
  atlas.draw(painter, shot, frame, x, raised);
}

/** A shell's height once `flown`, from 0 to 1, of its flight has passed. */
export function shellHeight(arc: number, flown: number): number {
  return (1 - flown) * (LAUNCH_HEIGHT + 4 * arc * flown);
}

export function drawShellShadow({ painter, atlas, layout }: Context, shell: TowerEntity): void {
  const { x, y } = layout.placeEntity(shell);
  const nearness = Math.abs((2 * shell.progress) / FULL - 1);
  atlas.draw(painter, "shell-shadow", nearness * 2.9, x, y + 2, 0.25 + nearness * 0.15);
}

export function drawShell({ painter, atlas, layout, time }: Context, shell: TowerEntity): void {
  const { shot, shotHeight, smoke } = towerStyleOf(shell);
  if (!shot || !smoke) return;
  const { x, y } = layout.placeEntity(shell);
  const heading = layout.headingOf(shell);
  const flown = shell.progress / FULL;
  for (let puff = 3; puff >= 0; puff--) {
    const earlier = flown - puff * 0.05;
    if (earlier < 0) continue;
    const behind = puff * 2.5;
    const left = x - heading.x * behind;
    const top = Math.max(y - heading.y * behind - shellHeight(shotHeight, earlier), CEILING);
    if (puff > 0) atlas.draw(painter, smoke, puff + 2, left, top, 0.9 - puff * 0.2);
    else atlas.draw(painter, shot, time * 12, left, top);
  }
}
