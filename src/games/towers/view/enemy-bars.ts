/** Draws an enemy's health bar and, above it, its shield's, which is in segments. */

import { clamp } from "../../../shared/numbers.ts";
import { isBoss } from "../model/kinds.ts";
import type { Context } from "./art.ts";
import type { EnemyPose } from "./enemy-pose.ts";

/** The frames of the sprite that is stretched to make bars. */
const Swatch = { ink: 0, healthy: 1, hurt: 2, dying: 3, lost: 4, shield: 5 };
/** More bars would hide the enemies, so only the most hurt have them. */
const MAX_BARS = 24;
/** Pixels. Of two enemies nearer than this only the more hurt has a bar, for the same reason. */
const LEAST_GAP = 10;

/** Bosses always have bars, and come last so that theirs are on top. */
export function needingBars(enemies: readonly EnemyPose[]): EnemyPose[] {
  const hurt = enemies.filter(
    ({ kind, health, shield }) => !isBoss(kind) && (health < 1 || (shield > 0 && shield < 1)),
  );
  const barred: EnemyPose[] = [];
  for (const enemy of hurt.sort((one, other) => one.health - other.health)) {
    if (barred.length === MAX_BARS) break;
    const crowds = ({ x, bottom }: EnemyPose) =>
      Math.abs(x - enemy.x) + Math.abs(bottom - enemy.bottom) < LEAST_GAP;
    if (!barred.some(crowds)) barred.push(enemy);
  }
  return [...barred, ...enemies.filter(({ kind, emerged }) => isBoss(kind) && emerged === 1)];
}

export function drawBars(context: Context, pose: EnemyPose): void {
  const { kind, style, health, shield, x, ground, bottom } = pose;
  const { width } = style;
  const [height, shieldHeight, segment] = isBoss(kind) ? [3, 2, 4] : [1, 1, 3];
  const above = shield > 0 ? shieldHeight + 1 : 0;
  const left = clamp(x - width / 2, 1, context.layout.width - width - 1);
  const overhead = bottom - style.height - height - 1;
  // At the top of the screen they go underfoot, rather than over its face.
  const top = overhead > above ? overhead : ground + above + 2;
  const lengthOf = (share: number) => clamp(Math.round(width * share), 1, width);

  fillBar(context, Swatch.ink, left - 1, top - above - 1, width + 2, height + above + 2);
  fillBar(context, Swatch.lost, left, top, width, height);
  const tone = health > 0.55 ? Swatch.healthy : health > 0.25 ? Swatch.hurt : Swatch.dying;
  fillBar(context, tone, left, top, lengthOf(health), height);
  if (shield === 0) return;
  const length = lengthOf(shield);
  for (let start = 0; start < length; start += segment) {
    const across = Math.min(segment - 1, length - start);
    fillBar(context, Swatch.shield, left + start, top - above, across, shieldHeight);
  }
}

function fillBar(
  { painter, atlas }: Context,
  swatch: number,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  const region = atlas.region("enemy-bar", swatch);
  // The middle pixel of a swatch can be stretched without catching its neighbours.
  painter.draw(atlas.picture, [region[0] + 1, region[1] + 1, 1, 1], left, top, 1, width, height);
}
