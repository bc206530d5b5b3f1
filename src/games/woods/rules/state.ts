/** The state of a round of Out of the Woods. Speeds are pixels a second, and timers are ticks. */

import type { EventSink } from "../../../shared/events.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { WoodsSetup } from "../model/setup.ts";
import type { Loss, WoodsSounds } from "../model/snapshot.ts";

export type Events = EventSink<WoodsSounds>;

export interface Hero extends Point {
  player: number;
  status: "active" | "carried" | "fallen" | "home";
  vx: number;
  vy: number;
  facing: 1 | -1;
  grounded: boolean;
  /** The index of the board on which it stands. */
  board: number | null;
  /** How far it moved this tick, for telling which of two heroes left the other behind. */
  moved: Point;
  /** Coyote time and jump buffer timers. */
  lateJump: number;
  earlyJump: number;
  jumpHold: number;
  heldJump: boolean;
  /** Whether it took off this tick. */
  jumped: boolean;
  /** Ticks for which it has been sliding; 0 when it stands. */
  slid: number;
  /** Set until slide is released, so that each slide needs a new press. */
  slideSpent: boolean;
  throwIn: number;
  atDoor: boolean;
  /** The remaining fields serve `keepTogether`. This is the last tick with any input held. */
  lastInput: number | null;
  /** Where the hero first stood after that input. */
  steeredTo: Point;
  lastStood: { y: number; tick: number };
  /** The last position at which `isOnSafeGround` was true. Null for a wisp back from a fall. */
  firmGround: Point | null;
  /** Pixels that it has to make up in the automatic run. */
  behind: number;
  /** Ticks for which it has been fallen. */
  fallenFor: number;
  /** Too far from the leader, and to be picked up when the leader lands. */
  isTrailing: boolean;
  /** Whether its player has pressed jump while it is carried. */
  wantsDown: boolean;
}

export interface Acorn extends Point {
  id: number;
  /** Who threw it. */
  player: number;
  vx: number;
  vy: number;
}

/** Triggered spikes. `out` is how far they have risen, in ticks. */
export interface Spikes {
  cell: number;
  out: number;
  linger: number;
}

export interface BossSymbol {
  id: number;
  symbol: number;
  age: number;
}

export interface Boss {
  health: number;
  heroHealth: number;
  nextIn: number;
  /** The first is furthest right. */
  symbols: BossSymbol[];
  lastSent: number | null;
  /** Correct answers, oldest first. */
  cleared: { symbol: number; player: number; tick: number }[];
}

/** Seats, by cell or by index in `map.monsters`. */
export type Credits = Readonly<Record<number, number | null>>;

export interface WoodsState {
  setup: WoodsSetup;
  random: Random;
  tick: number;
  /** Ticks. Board and patrol positions are functions of it. */
  clock: number;
  lastId: number;
  /** Copy-on-write, so that cloned states can share it. */
  terrain: Terrain;
  heroes: Hero[];
  acorns: Acorn[];
  spikes: Spikes[];
  drops: { cell: number; left: number }[];
  /** By index in the level: each knife's x while it flies, and each monster's condition. */
  knives: (number | "waiting" | "gone")[];
  monsters: { isOut: boolean; leap: number }[];
  checkpoint: number | null;
  taken: number[];
  stars: number;
  fireflies: number;
  /** Monsters, by index in the level, in the order in which they were hit. */
  knockedOut: number[];
  /** The seat that earned each of `taken` and `knockedOut`. Copy-on-write, like `terrain`. */
  takenBy: Credits;
  knockedOutBy: Credits;
  /** The clock and the lengths of `taken` and `knockedOut` at the last checkpoint touch. */
  atCheckpoint: { clock: number; taken: number; knockedOut: number };
  /** In this attempt only. */
  deaths: number;
  boss: Boss | null;
  loss: Loss | null;
  outcome: Outcome | null;
  decidedAt: number | null;
}

export function activeHeroes(state: WoodsState): Hero[] {
  return state.heroes.filter((hero) => hero.status === "active");
}

/** Among those who are active. */
export function nearestHero({ heroes }: WoodsState, place: Point): Hero | undefined {
  let nearest: Hero | undefined;
  for (const hero of heroes) {
    if (hero.status !== "active") continue;
    if (!nearest || distance(hero, place) < distance(nearest, place)) nearest = hero;
  }
  return nearest;
}

export function heroEvent({ x, y, player }: Hero) {
  return { x, y, player };
}

export function standingHero(player: number, { x, y }: Point): Hero {
  return {
    player,
    status: "active",
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    grounded: true,
    board: null,
    moved: { x: 0, y: 0 },
    lateJump: 0,
    earlyJump: 0,
    jumpHold: 0,
    heldJump: false,
    jumped: false,
    slid: 0,
    slideSpent: false,
    throwIn: 0,
    atDoor: false,
    lastInput: null,
    steeredTo: { x, y },
    lastStood: { y, tick: 0 },
    firmGround: { x, y },
    behind: 0,
    fallenFor: 0,
    isTrailing: false,
    wantsDown: false,
  };
}

/** Respawns a fallen or carried hero. */
export function rejoin(state: WoodsState, hero: Hero, place: Point, events: Events): void {
  const { player, lastInput, steeredTo } = hero;
  const lastStood = { y: place.y, tick: state.tick };
  state.heroes[player] = { ...standingHero(player, place), lastInput, steeredTo, lastStood };
  events.oneShot("rejoin", { ...place, player });
}

export function clearCells(state: WoodsState, cleared: readonly number[]): void {
  const cells = [...state.terrain.cells];
  for (const cell of cleared) cells[cell] = 0;
  state.terrain = { ...state.terrain, cells, revision: state.terrain.revision + 1 };
}

/** Counts every attempt at the level, and stops when the round is decided. */
export function ticksSpent({ setup, decidedAt, tick }: WoodsState): number {
  return setup.attempt.ticks + (decidedAt ?? tick);
}
