import { MAX_PLAYERS } from "../../../../shared/round.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import { Direction } from "../../model/cells.ts";
import {
  CAUGHT_TICKS,
  EntityType,
  Flag,
  FRUITS,
  fruitOf,
  KEEPERS,
  MUNCHER_ENTITIES,
  type MuncherEntity,
  type MuncherHud,
  NO_PLAYER,
  NO_TURN,
} from "../../model/snapshot.ts";
import { middleOf } from "../motion.ts";
import {
  type Hero,
  hasPlayer,
  isEaten,
  isSprinting,
  type Keeper,
  type MazeState,
  totalScoreOf,
} from "../state.ts";
import { isExpiring } from "./choose-sounds.ts";

/** Ids: the heroes by player, then the fruit, then the keepers. */
const FRUIT_ID = MAX_PLAYERS;
/** Rounds the HUD's timer to this many ticks, so that the HUD does not re-render on every frame. */
const FRIGHT_STEP = 6;

export function snapshotMaze(state: MazeState): Snapshot<MuncherHud> {
  const { heroes, keepers, phase, foodLeft, fright, outcome } = state;
  const inSight = heroes.filter(({ caught }) => caught === null || caught < CAUGHT_TICKS);
  return {
    entities: MUNCHER_ENTITIES.pack([
      ...inSight.map((hero) => heroEntity(state, hero)),
      ...keepers.map((keeper, index) => keeperEntity(state, keeper, FRUIT_ID + 1 + index)),
      ...(state.fruit > 0 ? [fruitEntity(state)] : []),
    ]),
    terrain: state.food,
    hud: {
      phase,
      players: heroes.map((hero) => ({ lives: hero.lives, score: totalScoreOf(state, hero) })),
      foodLeft,
      steps: 0,
      fright: fright - (fright % FRIGHT_STEP) || Math.min(fright, 1),
      outcome,
    },
  };
}

function when(condition: boolean, flag: number): number {
  return condition ? flag : 0;
}

function heroEntity(state: MazeState, hero: Hero): MuncherEntity {
  const { player, x, y, facing, turn, caught, shield } = hero;
  const flags =
    when(hero.isMoving && state.phase === "playing", Flag.moving) |
    when(caught !== null, Flag.caught) |
    when(shield > 0, Flag.shielded) |
    when(state.fright > 0 && caught === null, Flag.fiery) |
    when(isExpiring(state, shield || state.fright), Flag.expiring);
  return {
    id: player,
    x,
    y,
    type: EntityType.hero,
    variant: 0,
    player,
    flags,
    facing: Direction[facing],
    turn: turn ? Direction[turn] : NO_TURN,
    age: caught ?? 0,
  };
}

function keeperEntity(state: MazeState, keeper: Keeper, id: number): MuncherEntity {
  const { kind, x, y, facing, activity, isFleeing } = keeper;
  const runner = hasPlayer(keeper) ? keeper : undefined;
  const isMoving = activity === "patrolling" ? (runner?.isMoving ?? true) : activity !== "waiting";
  const flags =
    when(isMoving && state.phase === "playing", Flag.moving) |
    when(activity === "waiting", Flag.waiting) |
    when(isEaten(keeper), Flag.eaten) |
    when(isFleeing, Flag.fleeing) |
    when(isSprinting(state, keeper), Flag.sprinting) |
    when(isFleeing && isExpiring(state, state.fright), Flag.expiring);
  return {
    id,
    x,
    y,
    type: EntityType.keeper,
    variant: KEEPERS.indexOf(kind),
    player: runner?.player ?? NO_PLAYER,
    flags,
    facing: Direction[facing],
    turn: runner?.turn ? Direction[runner.turn] : NO_TURN,
    age: 0,
  };
}

function fruitEntity(state: MazeState): MuncherEntity {
  const { level, tuning } = state.setup;
  return {
    id: FRUIT_ID,
    ...middleOf(state.landmarks.fruit),
    type: EntityType.fruit,
    variant: FRUITS.indexOf(fruitOf(level)),
    player: NO_PLAYER,
    facing: Direction.down,
    flags: when(isExpiring(state, state.fruit), Flag.expiring),
    turn: NO_TURN,
    age: ticks(tuning.fruit.lasts) - state.fruit,
  };
}
