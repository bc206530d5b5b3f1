/** Draws Pip, the keepers and the Orchard's disc. Their x and y are art pixels here. */

import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { ahead, Direction } from "../model/cells.ts";
import { Flag, type MuncherEntity, NO_PLAYER, NO_TURN } from "../model/snapshot.ts";
import { bySeat, type Context } from "./art.ts";
import { has, isPeeking, type PoseInput, poseDisc, poseHero, poseKeeper } from "./poses.ts";
import { moveClear, placeShape } from "./positions.ts";

/** Pixels from an animal's middle down to its feet, and out to the marker of a held turn. */
const FEET = 8;
const MARKER_REACH = 15;
/** Pixels from Pip's middle up to his crown's. */
const CROWN_HEIGHT = 11;
/** Ticks after a catch at which the hero has landed, and sees stars. */
const DAZED_AFTER = 44;

const [BEACON, ARROW] = [bySeat("beacon"), bySeat("arrow")];

export function drawShadow({ painter, atlas }: Context, { x, y }: MuncherEntity): void {
  atlas.draw(painter, "shadow", 0, x + 1, y + FEET - 2, 0.5);
}

export function drawGlow({ painter, atlas }: Context, x: number, y: number, rings: number): void {
  for (let ring = 0; ring < rings; ring++) atlas.draw(painter, "glow", ring, x, y, 0.1);
}

export function drawDisc({ painter, atlas }: Context, disc: MuncherEntity): void {
  const { sprite, frame } = poseDisc(disc);
  atlas.draw(painter, sprite, frame, disc.x, disc.y);
}

/** `stretch` multiplies the hero's height. */
export function drawHero(
  context: Context,
  hero: MuncherEntity,
  input: PoseInput,
  stretch: number,
): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const { sprite, frame, facing } = poseHero(hero, input);
  if (has(hero, Flag.fiery) && !input.hasWon) drawBlaze(context, hero);
  const shimmer = isMotionReduced ? 0.6 : 0.65 + Math.sin(time * 15) * 0.25;
  const opacity = has(hero, Flag.shielded) ? shimmer : 1;
  atlas.stand(painter, sprite, frame, hero.x, hero.y + FEET, { facing, stretch, opacity });
  if (has(hero, Flag.caught) && hero.age > DAZED_AFTER) drawStars(context, hero);
}

/** Players' animals differ only in colour, so each carries its seat's shape. It is added to `placed`. */
export function drawSeatShape(
  { painter, atlas }: Context,
  actor: MuncherEntity,
  field: Size,
  placed: Point[],
): void {
  // The copy of an animal that shows beyond a side edge has none.
  if (actor.player === NO_PLAYER || actor.x < 0 || actor.x >= field.width) return;
  const shape = placeShape(actor, field);
  moveClear(shape, placed, field);
  placed.push(shape);
  atlas.draw(painter, "seat-shape", actor.player, shape.x, shape.y);
}

/** In a hunt, Pip's colour changes from turn to turn, and this tells him from the foxes at a glance. */
export function drawCrown({ painter, atlas, time }: Context, hero: MuncherEntity): void {
  const bob = has(hero, Flag.moving) ? Math.abs(Math.sin(time * 9)) * 2 : 0;
  if (!has(hero, Flag.caught)) atlas.draw(painter, "crown", 0, hero.x, hero.y - CROWN_HEIGHT - bob);
}

/** The flames shrink when the chilli is about to expire. */
function drawBlaze(context: Context, hero: MuncherEntity): void {
  const { painter, atlas, time } = context;
  const isDying = has(hero, Flag.expiring);
  drawGlow(context, hero.x, hero.y, isDying ? 2 : 3);
  atlas.stand(painter, isDying ? "low-blaze" : "blaze", time * 16, hero.x, hero.y + FEET + 1);
}

function drawStars({ painter, atlas, time }: Context, { x, y }: MuncherEntity): void {
  for (let third = 0; third < 3; third++) {
    const angle = time * 6 + (third * 2 * Math.PI) / 3;
    atlas.draw(painter, "star", 0, x + Math.cos(angle) * 8, y - 9 + Math.sin(angle) * 2.5);
  }
}

/** Rings that close in on an animal, so that its player finds it. */
export function drawBeacon(
  { painter, atlas, time, isMotionReduced }: Context,
  actor: MuncherEntity,
): void {
  const age = isMotionReduced ? 0.8 : (time * 1.5) % 1;
  const sprite = BEACON(actor.player);
  const frame = age * atlas.frameCount(sprite);
  atlas.draw(painter, sprite, frame, actor.x, actor.y, age);
}

export function drawHeldTurn({ painter, atlas }: Context, actor: MuncherEntity): void {
  const name = actor.turn !== NO_TURN && DIRECTION_NAMES[actor.turn];
  if (!name || actor.turn === actor.facing || has(actor, Flag.caught | Flag.eaten)) return;
  const { column, row } = ahead({ column: actor.x, row: actor.y - 1 }, name, MARKER_REACH);
  atlas.draw(painter, ARROW(actor.player), actor.turn - Direction.right + 4, column, row);
}

export function drawKeeper(context: Context, keeper: MuncherEntity): void {
  const { painter, atlas, time } = context;
  const { x, y } = keeper;
  const { sprite, frame, facing } = poseKeeper(keeper, time);
  atlas.stand(painter, sprite, frame, x, y + FEET, { facing });
  if (has(keeper, Flag.eaten)) {
    drawStars(context, keeper);
  } else if (isPeeking(keeper, time)) {
    atlas.stand(painter, "pot", 0, x, y - 5);
  } else if (has(keeper, Flag.fleeing)) {
    const age = (time * 2.5 + keeper.id * 0.3) % 1;
    const [right, up] = [-facing * (7 + age * 5), 9 + Math.sin(age * Math.PI) * 4];
    atlas.draw(painter, "sweat", 0, x + right, y - up, Math.min(3 - age * 3, 1));
  }
}
