/**
 * Plays a platform level beside people, from any moment. It follows them without taking the lead.
 * When they have all fallen it waits for them to come back, or goes to a lantern if only that can
 * bring them. If it finds no way, it gives up its own life, so that the round can be tried again.
 */

import type { ActionList, HeldAction } from "../../../../shared/actions.ts";
import { distance, type Point } from "../../../../shared/geometry.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { Chapter, TILE } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, type WoodsEntity, type WoodsHud } from "../../model/snapshot.ts";
import type { WoodsState } from "../state.ts";
import { lagOf } from "../steps/catch-up.ts";
import { canRest, follow, getClear, isSafe, keepRunning, reachLantern } from "./goals.ts";
import { vetoFor } from "./manners.ts";
import { type Move, movesFor } from "./moves.ts";
import { Planner } from "./planner.ts";
import { lastLantern, progressToDoor } from "./progress.ts";
import type { Inputs } from "./route.ts";
import { type Goal, search, type Task, type Veto } from "./search.ts";
import { heroOf, playInputs, waiting } from "./simulation.ts";
import { entitiesIn, poseOf, WorldModel } from "./world-model.ts";

/** The ticks that a round's companions, between them, may search in each tick. */
export const WORK_PER_TICK = 600;
/** Pixels from a person within which the first companion waits, and what each further one adds. */
const NEAR = { first: 44, further: 16 };
/** Ticks: of waiting where it is content, after a search that fails, and without progress. */
const REST = 6;
const RETRY = 15;
const PATIENCE = ticks(8);
/** Of a plan for the automatic run, only this many ticks are played before it looks further. */
const COMMITTED = 30;
/** A plan to follow someone is begun this many ticks ahead. Any earlier, and they have moved on. */
const FOLLOWING_LEAD = 8;

const isPlaying = (hero: WoodsEntity) => !["fallen", "carried", "home"].includes(poseOf(hero));

export class Companion implements Autopilot<WoodsHud> {
  private readonly model: WorldModel;
  private readonly moves: Move[];
  private readonly planner: Planner;
  private readonly isRun: boolean;
  private readonly near: number;
  private readonly lantern: number | null;
  private held: readonly HeldAction[] = [];
  private now = 0;
  /** The nearest that it has come to the last lantern while on its own, and when. */
  private best?: { gap: number; at: number };

  /** `leaders` are the seats that it follows and defers to. Only the automatic run needs none. */
  constructor(
    private readonly setup: WoodsSetup,
    private readonly player: number,
    private readonly leaders: readonly number[],
  ) {
    const rank = player - leaders.filter((seat) => seat < player).length;
    const work = WORK_PER_TICK / (setup.players - leaders.length);
    this.model = new WorldModel(setup);
    this.moves = movesFor(setup);
    this.isRun = setup.map.chapter === Chapter.run;
    this.planner = new Planner(work, this.isRun ? COMMITTED : FOLLOWING_LEAD);
    this.near = NEAR.first + rank * NEAR.further;
    this.lantern = lastLantern(this.model.state);
  }

  act(seen: Snapshot<WoodsHud>): ActionList {
    const entities = entitiesIn(seen);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    const self = heroes.find(({ variant }) => variant === this.player);
    if (!self || seen.hud.outcome) return [];
    const hasBeenMoved = distance(heroOf(this.model.state), self) > TILE;
    this.model.update(seen, entities, self, this.held);
    heroOf(this.model.state).behind = lagOf(this.setup, self, heroes.filter(isPlaying));
    const people = heroes.filter((hero) => this.leaders.includes(hero.variant) && isPlaying(hero));
    if (people.length > 0) this.best = undefined;
    // Its speed is known only from the second snapshot in a place.
    const canAct = this.now++ > 0 && !hasBeenMoved && isPlaying(self);
    if (!canAct) this.planner.replace([]);
    this.held = canAct ? this.steer(people) : [];
    return this.held;
  }

  private steer(people: readonly Point[]): readonly HeldAction[] {
    const { state } = this.model;
    const resignation = people.length === 0 && this.leaders.length > 0 && this.resign(state);
    if (resignation) {
      this.planner.replace([]);
      return resignation;
    }
    const isVetoed = vetoFor(state, people);
    const mustBeSafe = people.length > 0 && isSafe(state);
    return this.planner.next(state, {
      isVetoed,
      choose: (start) =>
        this.isRun ? this.planRun(start, people, isVetoed) : this.planWalk(start, people, isVetoed),
      mayEndIn: (end) => this.isRun || (canRest(end) && (!mustBeSafe || isSafe(end))),
    });
  }

  private *planRun(start: WoodsState, people: readonly Point[], isVetoed: Veto): Task<Inputs> {
    const goal = keepRunning(start, people, this.model.state.tick);
    const path = yield* search(start, this.moves, goal, isVetoed);
    const plan: Inputs = [];
    for (const move of path ?? [waiting(REST)]) {
      if (plan.length < COMMITTED) plan.push(...move);
    }
    return plan;
  }

  private *planWalk(start: WoodsState, people: readonly Point[], isVetoed: Veto): Task<Inputs> {
    const goal = this.goalFrom(start, people);
    const onward = goal && (yield* search(start, this.moves, goal, isVetoed));
    if (onward) return onward.flat();
    const refuge = !canRest(start) && (yield* search(start, this.moves, getClear(), isVetoed));
    return refuge ? refuge.flat() : waiting(goal ? RETRY : REST);
  }

  private goalFrom(start: WoodsState, people: readonly Point[]): Goal | null {
    const gapTo = (person: Point) => distance(heroOf(start), person);
    const [nearest] = people.toSorted((one, other) => gapTo(one) - gapTo(other));
    if (nearest) return gapTo(nearest) < this.near ? null : follow(start, nearest);
    return this.lantern === null || this.doPeopleReturn ? null : reachLantern(start, this.lantern);
  }

  private get doPeopleReturn(): boolean {
    return this.setup.tuning.party !== undefined;
  }

  /** With every person down: what it holds to lose the round, or null while it can help them. */
  private resign(state: WoodsState): HeldAction[] | null {
    const toGo = (this.lantern ?? Number.NEGATIVE_INFINITY) - progressToDoor(state);
    // Past the last lantern, to run on would finish the level for them.
    if (this.isRun) return toGo < 0 ? [] : null;
    if (this.doPeopleReturn) return null;
    const gap = Math.abs(toGo);
    if (!this.best || gap < this.best.gap) this.best = { gap, at: this.now };
    // It takes turns at searching and at rushing, since a rush may lead somewhere new.
    return (this.now - this.best.at) % (2 * PATIENCE) > PATIENCE ? this.rush(state) : null;
  }

  /** Runs and jumps without looking, one way and then the other, but never into the door. */
  private rush(state: WoodsState): HeldAction[] {
    const way = Math.floor(this.now / (2 * PATIENCE)) % 2 === 0 ? "right" : "left";
    const held: HeldAction[] = this.now % 53 < 26 ? [way, "jump"] : [way];
    return heroOf(playInputs(state, new Array(RETRY).fill(held))).atDoor ? [] : held;
  }
}
