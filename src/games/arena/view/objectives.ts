/** What there is to drive to: the power-up on its pad, and a lesson's zones. Lengths are pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { ArenaLevel, Zone } from "../model/level.ts";
import type { ArenaContext } from "./art.ts";
import { inScene, RIM, sceneOf, UNIT_PIXELS } from "./geometry.ts";

const BRACKET = 6;
const BADGE_RADIUS = 9;
/** The frames of a checkpoint's badge. */
const Stage = { waiting: 0, next: 1, passed: 2 } as const;
const TINTS = ["white", "gold", "leaf"] as const;

export function drawPad(
  { painter, atlas, time }: ArenaContext,
  level: ArenaLevel,
  isLit: boolean,
): void {
  if (!level.hasPowerUp) return;
  const { width, height } = sceneOf(level);
  const frame = isLit ? 1 + ((time * 6) % 3) : 0;
  atlas.draw(painter, "pad", frame, width / 2, height / 2);
}

export function drawPowerUp({ painter, atlas, time }: ArenaContext, { x, y }: Point): void {
  atlas.draw(painter, "glow-charged", 0, x, y, 0.25 + Math.sin(time * 4) * 0.1);
  atlas.draw(painter, "cell", 0, x, y - 1.5 + Math.sin(time * 4) * 1.5);
}

/** `progress` is how many zones have been reached. */
export function drawCourse(context: ArenaContext, level: ArenaLevel, progress: number): void {
  if (level.goal.kind !== "course") return;
  const { painter, atlas, time } = context;
  const { zones } = level.goal;
  const scene = sceneOf(level);
  const inside = (at: number, side: number) =>
    clamp(at, RIM + BADGE_RADIUS, side - RIM - BADGE_RADIUS);
  const stages = zones.map((zone, index) => {
    const later = index === progress ? Stage.next : Stage.waiting;
    return { zone, index, stage: index < progress ? Stage.passed : later };
  });
  // A course may visit a place twice, so the next zone is drawn last.
  stages.sort((first, second) => (first.stage % 2) - (second.stage % 2));
  for (const { zone, index, stage } of stages) {
    drawZone(context, zone, stage);
    const middle = inScene({ x: zone.x + zone.width / 2, y: zone.y + zone.height / 2 });
    const [x, y] = [inside(middle.x, scene.width), inside(middle.y, scene.height)];
    if (stage === Stage.next) atlas.draw(painter, "beacon", time * 7, x, y, 0.8);
    atlas.draw(painter, "checkpoint", stage, x, y);
    if (stage === Stage.passed) atlas.draw(painter, "tick", 0, x, y);
    else if (zones.length === 1) atlas.draw(painter, "flag", 0, x, y);
    else atlas.draw(painter, "digit", index + 1, x, y, stage === Stage.next ? 1 : 0.7);
  }
}

function drawZone({ painter, atlas, time }: ArenaContext, zone: Zone, stage: 0 | 1 | 2): void {
  const { x, y } = inScene(zone);
  const [width, height] = [zone.width * UNIT_PIXELS, zone.height * UNIT_PIXELS];
  const isNext = stage === Stage.next;
  const fill = (left: number, top: number, across: number, down: number, opacity: number) =>
    atlas.place(painter, TINTS[stage], 0, left, top, opacity, across, down);
  fill(x, y, width, height, isNext ? 0.38 + Math.sin(time * 4) * 0.08 : 0.1);
  const strength = isNext ? 1 : 0.45;
  for (const top of [y, y + height - 1]) fill(x, top, width, 1, strength);
  for (const left of [x, x + width - 1]) fill(left, y + 1, 1, height - 2, strength);
  const corner = Math.min(BRACKET, width, height);
  for (const left of [x, x + width - corner]) {
    for (const top of [y, y + height - 2]) fill(left, top, corner, 2, strength);
  }
  for (const left of [x, x + width - 2]) {
    for (const top of [y, y + height - corner]) fill(left, top, 2, corner, strength);
  }
}
