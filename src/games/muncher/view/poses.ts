/** Chooses each character's sprite and frame. */

import { Direction } from "../model/cells.ts";
import { CAUGHT_TICKS, Flag, KEEPERS, type MuncherEntity, NO_PLAYER } from "../model/snapshot.ts";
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
const RATES = {
  run: 18,
  chomp: 22,
  idle: 5,
  cheer: 10,
  keeper: 13,
  sprint: 20,
  waiting: 7,
  hiding: 16,
};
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
const PLAYERS_FOX = { run: byView("fox-run"), hiding: bySeat("fox-hiding") };
const KEEPER_SPRITES = KEEPERS.map((kind) => ({
  run: { side: `${kind}-run-side`, down: `${kind}-run-down`, up: `${kind}-run-up` } as const,
  singed: {
    side: `${kind}-singed-side`,
    down: `${kind}-singed-down`,
    up: `${kind}-singed-up`,
  } as const,
  hiding: `${kind}-hiding` as const,
}));
const [DISC, CUT_DISC] = [bySeat("disc"), bySeat("disc-cut")];

function viewOf({ facing }: MuncherEntity) {
  if (facing === Direction.up) return "up";
  return facing === Direction.down ? "down" : "side";
}

const mirrorOf = ({ facing }: MuncherEntity) => (facing === Direction.left ? -1 : 1);

export function poseHero(hero: MuncherEntity, { time, sinceBite, hasWon }: PoseInput): Pose {
  const { player } = hero;
  const facing = mirrorOf(hero);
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
  const sprite = (has(disc, Flag.mouthOpen) ? CUT_DISC : DISC)(disc.player);
  return { sprite, frame: (disc.facing - Direction.right + 4) % 4, facing: 1 };
}

/** Whether a fleeing keeper has lifted its flowerpot, which it does by turns as the chilli fades. */
export function isPeeking(keeper: MuncherEntity, time: number): boolean {
  return has(keeper, Flag.fleeing) && has(keeper, Flag.expiring) && (time * 2.5) % 1 < 0.5;
}

export function poseKeeper(keeper: MuncherEntity, time: number): Pose {
  const { player, variant, id } = keeper;
  const sprites = KEEPER_SPRITES[variant] as (typeof KEEPER_SPRITES)[number];
  const facing = mirrorOf(keeper);
  if (has(keeper, Flag.eaten)) {
    return { sprite: sprites.singed[viewOf(keeper)], frame: time * RATES.run + id * 2, facing };
  }
  if (has(keeper, Flag.fleeing) && !isPeeking(keeper, time)) {
    const sprite = player === NO_PLAYER ? sprites.hiding : PLAYERS_FOX.hiding(player);
    return { sprite, frame: time * RATES.hiding + id * 2, facing };
  }
  const isWaiting = has(keeper, Flag.waiting);
  const view = isWaiting ? "down" : viewOf(keeper);
  const pace = has(keeper, Flag.sprinting) ? RATES.sprint : RATES.keeper;
  return {
    sprite: player === NO_PLAYER ? sprites.run[view] : PLAYERS_FOX.run[view](player),
    frame: time * (has(keeper, Flag.moving) ? pace : RATES.waiting) + id * 2,
    facing: isWaiting ? 1 : facing,
  };
}
