/** Draws towers and their bullets. Lengths are art pixels, and times are seconds. */

import type { Region } from "../../../main/render/painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { TOWER_KINDS, type TowerKind } from "../model/kinds.ts";
import type { TowerEntity } from "../model/snapshot.ts";
import type { Context, Sprite } from "./art.ts";
import { CELL_PIXELS, frameFacing } from "./layout.ts";

const HEADINGS = 16;
/** From the top of a base's frame down to its turret's pivot, and how far a turret rises above that. */
const PIVOT = 10;
const TURRET_HEIGHT = 7;
/** The rows at the foot of a base that stay when its top is lowered. */
const PLINTH = 4;
const BARREL = 8;
/** From a tower's feet to the middle of its builder's shape. */
const BADGE = { left: 4.5, up: 2.5 };
const RISING = 0.3;
const FLASHING = 0.07;
const RELOADING = 1.1;

const WEAPONS: Record<TowerKind, { kick: number; recovery: number; bulletHeight: number }> = {
  normal: { kick: 2.5, recovery: 0.28, bulletHeight: 4 },
  sniper: { kick: 2, recovery: 0.35, bulletHeight: 6 },
  gun: { kick: 1, recovery: 0.07, bulletHeight: 3 },
};

function spritesOf(kind: TowerKind) {
  const tiers = ([1, 2, 3] as const).map(
    (tier) =>
      ({
        base: `base-${kind}-${tier}`,
        turret: `top-${kind}-${tier}`,
        loosed: `loosed-sniper-${tier}`,
      }) as const,
  );
  return { tiers, bullet: `bullet-${kind}` } as const;
}

/** Named once, as the enemies' are. */
const SPRITES = { normal: spritesOf("normal"), sniper: spritesOf("sniper"), gun: spritesOf("gun") };
type TierSprites = ReturnType<typeof spritesOf>["tiers"][number];

/** One tower, worked out once a frame and drawn in two passes. */
interface TowerPose {
  kind: TowerKind;
  base: Sprite;
  turret: Sprite;
  feet: Point;
  pivot: Point;
  heading: Point;
  sinceShot: number;
  builder: number;
}

export function poseTower(
  { atlas, layout, isMotionReduced }: Context,
  tower: TowerEntity,
  sinceShot: number,
  sinceBuilt: number,
): TowerPose {
  const kind = TOWER_KINDS[tower.variant] ?? "normal";
  const sprites = SPRITES[kind].tiers[clamp(tower.tier, 1, 3) - 1] as TierSprites;
  const { base } = sprites;
  const isEmpty = kind === "sniper" && sinceShot < RELOADING;
  const turret = isEmpty ? sprites.loosed : sprites.turret;
  const { x, y } = layout.placeEntity(tower);
  const feet = { x, y: y + CELL_PIXELS / 2 };
  const unbuilt = isMotionReduced ? 0 : clamp(1 - sinceBuilt / RISING, 0, 1);
  const height = (atlas.region(base)[3] - PIVOT) * (1 - 0.6 * unbuilt ** 2);
  // In the top row a tall tower is shortened, so that its turret stays on the screen.
  const pivot = { x, y: Math.max(Math.round(feet.y - height), TURRET_HEIGHT) };
  // The rules create towers facing down. Until one aims, draw it facing right, like its icon.
  const isNew = tower.headingX === 0 && tower.headingY > 0 && sinceShot === Infinity;
  const heading = isNew ? { x: 1, y: 0 } : layout.headingOf(tower);
  return { kind, base, turret, feet, pivot, heading, sinceShot, builder: tower.builder };
}

/** Draws a frame centred on `x` with its top at `top`, clipped at y = `floor`. */
function drawAbove(
  { painter, atlas }: Context,
  frame: Region,
  x: number,
  top: number,
  floor: number,
) {
  const rows = Math.min(Math.round(floor - top), frame[3]);
  if (rows <= 0) return;
  painter.draw(atlas.picture, [frame[0], frame[1], frame[2], rows], x - frame[2] / 2, top);
}

function drawUpperParts(context: Context, pose: TowerPose, floor: number): void {
  const { atlas, time } = context;
  const { pivot, heading } = pose;
  const { kick, recovery } = WEAPONS[pose.kind];
  const recoil = kick * clamp(1 - pose.sinceShot / recovery, 0, 1);
  const base = atlas.region(pose.base, time * 6 + pivot.x / 7);
  const turret = atlas.region(pose.turret, frameFacing(heading, HEADINGS));
  const top = pivot.y - heading.y * recoil - turret[3] / 2;
  drawAbove(context, base, pivot.x, pivot.y - PIVOT, Math.min(floor, pose.feet.y - PLINTH));
  drawAbove(context, turret, pivot.x - heading.x * recoil, top, floor);
}

export function drawTower(context: Context, pose: TowerPose): void {
  const { painter, atlas } = context;
  const { x, y } = pose.feet;
  const [left, top, width, height] = atlas.region(pose.base);
  atlas.draw(painter, "shadow-medium", 0, x + 1, y - 2.5, 0.25);
  const plinth: Region = [left, top + height - PLINTH, width, PLINTH];
  painter.draw(atlas.picture, plinth, x - width / 2, y - PLINTH);
  drawUpperParts(context, pose, y);
}

/** Redraws what stands above the tower's own cell, in front of whoever walks behind it. */
export function drawOverhang(context: Context, pose: TowerPose): void {
  drawUpperParts(context, pose, pose.feet.y - CELL_PIXELS + 2);
}

/** The builder's shape, at a corner of the tower's foot. */
export function drawBuilder({ painter, atlas }: Context, { builder, feet }: TowerPose): void {
  atlas.draw(painter, "badge", builder, feet.x - BADGE.left, feet.y - BADGE.up);
}

export function drawMuzzleFlash(
  { painter, atlas, isMotionReduced }: Context,
  pose: TowerPose,
): void {
  const { kind, pivot, heading, sinceShot } = pose;
  if (kind === "sniper") return;
  const reach = BARREL + (kind === "normal" ? Math.min(sinceShot, 1) * 8 : 0);
  const [x, y] = [pivot.x + heading.x * reach, pivot.y - 1.5 + heading.y * reach * 0.85];
  const lasting = kind === "gun" ? FLASHING / 2 : FLASHING;
  if (sinceShot < lasting) {
    if (!isMotionReduced)
      atlas.draw(painter, `flash-${kind}`, frameFacing(heading, HEADINGS), x, y);
  } else if (kind === "normal" && sinceShot < 0.4) {
    atlas.draw(painter, "steam", sinceShot * 15, x, y - sinceShot * 6, 0.9);
  }
}

export function drawBullet(
  context: Context,
  bullet: TowerEntity,
  towers: readonly TowerPose[],
): void {
  const { painter, atlas, layout } = context;
  const kind = TOWER_KINDS[bullet.variant] ?? "normal";
  const { x, y } = layout.placeEntity(bullet);
  const isInBarrel = ({ feet, sinceShot }: TowerPose) =>
    sinceShot < FLASHING &&
    // A cheap rejection, since this runs for every tower and bullet pair.
    Math.abs(x - feet.x) < BARREL &&
    Math.hypot(x - feet.x, y + CELL_PIXELS / 2 - feet.y) < BARREL;
  if (towers.some(isInBarrel)) return;
  const heading = layout.headingOf(bullet);
  const sprite = SPRITES[kind].bullet;
  const frame = frameFacing(heading, HEADINGS);
  const raised = y - WEAPONS[kind].bulletHeight;
  const trail = kind === "sniper" ? 7 : 3;
  atlas.draw(painter, sprite, frame, x - heading.x * trail, raised - heading.y * trail, 0.3);
  atlas.draw(painter, sprite, frame, x, raised);
}
