/** Chooses each character's sprite and frame. */

import { Direction } from "../model/cells.ts";
import { CAUGHT_TICKS, Flag, KEEPERS, type MuncherEntity } from "../model/snapshot.ts";
import { bySeat, type Sprite } from "./art.ts";

export interface Pose {
  sprite: Sprite;
  frame: number;
  /** -1 mirrors the picture. */
  facing: number;
}

/** The other inputs of the hero's pose. Times are game seconds. */
export interface PoseInput {
  time: number;
  sinceBite: number;
  hasWon: boolean;
}

/** Frames a second. */
const RATES = { run: 18, chomp: 22, idle: 5, cheer: 10, keeper: 13, waiting: 7, hiding: 16 };
/** Seconds for which a bite keeps the jaws working. */
const CHEWING = 0.25;
/** The somersault takes this share of the time that a caught hero stays, and ends on this frame. */
const FALL = { share: 0.7, lastFrame: 10 };

export const has = ({ flags }: MuncherEntity, flag: number) => (flags & flag) !== 0;

function byView<Name extends string>(name: Name) {
  return { side: bySeat(`${name}-side`), down: bySeat(`${name}-down`), up: bySeat(`${name}-up`) };
}

const HERO = { run: byView("run"), chomp: byView("chomp"), idle: byView("idle") };
const [CAUGHT, CHEER] = [bySeat("caught"), bySeat("cheer")];
const [DISC, CUT_DISC] = [bySeat("disc"), bySeat("disc-cut")];

function viewOf({ facing }: MuncherEntity) {
  if (facing === Direction.up) return "up";
  return facing === Direction.down ? "down" : "side";
}

const mirrorOf = ({ facing }: MuncherEntity) => (facing === Direction.left ? -1 : 1);

export function poseHero(hero: MuncherEntity, { time, sinceBite, hasWon }: PoseInput): Pose {
  const [player, facing] = [hero.variant, mirrorOf(hero)];
  if (has(hero, Flag.caught)) {
    const frame = Math.min(hero.age / (CAUGHT_TICKS * FALL.share), 1) * FALL.lastFrame;
    return { sprite: CAUGHT(player), frame, facing };
  }
  if (hasWon) return { sprite: CHEER(player), frame: time * RATES.cheer, facing };
  const gait = sinceBite < CHEWING || has(hero, Flag.fiery) ? "chomp" : "run";
  const action = has(hero, Flag.moving) ? gait : "idle";
  return { sprite: HERO[action][viewOf(hero)](player), frame: time * RATES[action], facing };
}

/** The Orchard's disc has a cut picture for each quarter turn from the right. */
export function poseDisc(disc: MuncherEntity): Pose {
  const sprite = (has(disc, Flag.mouthOpen) ? CUT_DISC : DISC)(disc.variant);
  return { sprite, frame: (disc.facing - Direction.right + 4) % 4, facing: 1 };
}

/** Whether a fleeing keeper has lifted its flowerpot, which it does by turns as the chilli fades. */
export function isPeeking(keeper: MuncherEntity, time: number): boolean {
  return has(keeper, Flag.fleeing) && has(keeper, Flag.expiring) && (time * 2.5) % 1 < 0.5;
}

/** A keeper hides its face when the maze is cleared. */
export function asFleeing(keeper: MuncherEntity): MuncherEntity {
  return { ...keeper, flags: Flag.fleeing };
}

export function poseKeeper(keeper: MuncherEntity, time: number): Pose {
  const [kind, facing] = [KEEPERS[keeper.variant] ?? KEEPERS[0], mirrorOf(keeper)];
  const frameAt = (rate: number) => time * rate + keeper.id * 2;
  if (has(keeper, Flag.eaten)) {
    return { sprite: `${kind}-singed-${viewOf(keeper)}`, frame: frameAt(RATES.run), facing };
  }
  if (has(keeper, Flag.fleeing) && !isPeeking(keeper, time)) {
    return { sprite: `${kind}-hiding`, frame: frameAt(RATES.hiding), facing };
  }
  if (has(keeper, Flag.waiting)) {
    return { sprite: `${kind}-run-down`, frame: frameAt(RATES.waiting), facing: 1 };
  }
  const rate = has(keeper, Flag.moving) ? RATES.keeper : RATES.waiting;
  return { sprite: `${kind}-run-${viewOf(keeper)}`, frame: frameAt(rate), facing };
}
