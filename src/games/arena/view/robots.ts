/** Draws the robots. Lengths are art pixels, times are seconds, and rates are frames a second. */

import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import { Status } from "../model/snapshot.ts";
import { type ArenaContext, frameOf } from "./art.ts";
import { type Effects, SHORT_CIRCUIT_SECONDS } from "./effects.ts";
import { ahead } from "./geometry.ts";
import type { Robot } from "./playback.ts";

const RINGS = ["ring-p1", "ring-p2", "ring-p3", "ring-p4"] as const;
const MUZZLE_FLASH = 0.14;
const HIT_FLASH = 0.1;
const ARRIVAL = 0.3;
const SQUASH = 0.18;
const MUZZLE_REACH = 14;
const FLAME_REACH = 13;
/** The ticks left at which a shield or double damage begins to fade. */
const RUNNING_OUT = { shield: 3, power: 10 };

/** What lies on the floor under a robot, or in its place. */
export function drawUnderlay(
  { painter, atlas, time }: ArenaContext,
  robot: Robot,
  isOwn: boolean,
): void {
  const { tank, x, y } = robot;
  if (robot.status !== Status.alive) {
    atlas.draw(painter, "wreck", frameOf(robot.look), x, y, robot.status === Status.dead ? 1 : 0.6);
    return;
  }
  atlas.draw(painter, "underglow", frameOf(robot.look), x, y, 0.2);
  atlas.draw(painter, "shadow", 0, x + 1.5, y + 2, 0.45);
  if (isOwn) atlas.draw(painter, RINGS[tank] ?? RINGS[0], time * 10, x, y, 0.9);
  if (robot.power > 0) {
    const opacity = Math.min(0.3 + robot.power / RUNNING_OUT.power, 1);
    atlas.draw(painter, "overcharge", time * 14, x, y, opacity);
  }
  if (robot.gear > 1) {
    const flame = ahead(robot, robot.facing, -FLAME_REACH);
    atlas.draw(painter, `nitro-${robot.facing}`, time * 18, flame.x, flame.y);
  }
}

export function drawRobot(context: ArenaContext, robot: Robot, effects: Effects): void {
  if (robot.status === Status.disqualified) drawShortCircuit(context, robot, effects);
  if (robot.status !== Status.alive) return;
  const { painter, atlas, time } = context;
  const { tank, facing } = robot;
  drawBody(context, robot, effects);

  const shot = effects.since("fire", tank, time) / MUZZLE_FLASH;
  if (shot < 1) {
    const { x, y } = ahead(robot, facing, MUZZLE_REACH);
    if (!context.isMotionReduced) atlas.draw(painter, "glow", 0, x, y, 0.5 * (1 - shot));
    atlas.draw(painter, `muzzle-${facing}`, shot * 3, x, y);
  }
  if (robot.immortal > 0) {
    const opacity = Math.min(robot.immortal / RUNNING_OUT.shield, 1);
    atlas.draw(painter, "shield", time * 14, robot.x, robot.y, opacity);
  }
}

function drawBody(context: ArenaContext, robot: Robot, effects: Effects): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const { tank, facing } = robot;
  const left = (name: "fire" | "bump" | "spawn" | "hit", lasts: number) =>
    Math.max(1 - effects.since(name, tank, time) / lasts, 0);
  const sprite = `robot-${robot.look}-${facing}` as const;
  const [, , side] = atlas.region(sprite);
  const { x, y } = ahead(robot, facing, -2 * left("fire", MUZZLE_FLASH));
  const arriving = left("spawn", ARRIVAL) ** 2;
  const squash = left("bump", SQUASH) * (facing === "up" || facing === "down" ? 4 : -4);
  const [width, height] = [side * (1 - arriving * 0.8) + squash, side * (1 + arriving) - squash];
  // The tread frame follows the distance driven, so that treads never appear to slide.
  const forward = ahead({ x: 0, y: 0 }, facing, 1);
  const tread = 4096 + (robot.x * forward.x + robot.y * forward.y) / 1.5;
  const corner = [x - width / 2, y - height / 2 - (arriving * side) / 2] as const;
  atlas.place(painter, sprite, tread, ...corner, 1, width, height);

  const glare = isMotionReduced ? 0 : Math.max(Math.ceil(left("hit", HIT_FLASH)), arriving);
  if (glare === 0) return;
  const turns = DIRECTION_NAMES.indexOf(facing);
  atlas.place(painter, `flash-${robot.look}`, turns, ...corner, glare, width, height);
}

/** It spins and crackles, and afterwards its wreck still sparks now and then. */
function drawShortCircuit(context: ArenaContext, robot: Robot, effects: Effects): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const { tank, x, y } = robot;
  const isShorting = effects.since("disqualify", tank, time) < SHORT_CIRCUIT_SECONDS;
  if (isShorting) {
    const facing = (!isMotionReduced && DIRECTION_NAMES[Math.floor(time * 9) % 4]) || robot.facing;
    atlas.draw(painter, `robot-${robot.look}-${facing}`, 0, x, y);
  }
  if (isShorting || time % 2 < 0.3)
    atlas.draw(painter, "arc", isMotionReduced ? 0 : time * 14, x, y - 1);
}
