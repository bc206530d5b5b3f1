/**
 * Plays a platform level beside a person, from any moment. It follows them without taking the
 * lead, and when they fall it goes on to a lantern. If it finds no way, it gives up its own life,
 * so that the round ends and can be tried again.
 */

import type { ActionList, HeldAction } from "../../../../shared/actions.ts";
import { distance } from "../../../../shared/geometry.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { Chapter } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { EntityType, type WoodsEntity, type WoodsHud } from "../../model/snapshot.ts";
import { canRest, follow, getClear, goOn, keepRunning } from "./goals.ts";
import { type Move, movesFor } from "./moves.ts";
import { progressToDoor } from "./progress.ts";
import type { Inputs } from "./route.ts";
import { type Goal, hasFailed, search } from "./search.ts";
import { playInputs } from "./simulation.ts";
import { entitiesIn, poseOf, WorldModel } from "./world-model.ts";

/** Pixels from the partner within which it waits. */
const NEAR = 56;
/** Ticks: between checks of a plan, between searches that fail, and without progress. */
const CHECK = 6;
const RETRY = 15;
const PATIENCE = ticks(8);
/** Of a plan for the automatic run, only this many ticks are played before it looks further. */
const COMMITTED = 30;

const isPlaying = (hero: WoodsEntity) => !["fallen", "carried", "home"].includes(poseOf(hero));
const waiting = (length: number): Inputs => Array.from({ length }, () => []);

export class Companion implements Autopilot<WoodsHud> {
  private readonly model: WorldModel;
  private readonly moves: Move[];
  private plan: Inputs = [];
  private held: readonly HeldAction[] = [];
  private now = 0;
  /** The furthest that it has come while on its own, and when. */
  private best?: { progress: number; at: number };

  constructor(
    private readonly setup: WoodsSetup,
    private readonly player: number,
  ) {
    this.model = new WorldModel(setup);
    this.moves = movesFor(setup);
  }

  act(seen: Snapshot<WoodsHud>): ActionList {
    const entities = entitiesIn(seen);
    const heroes = entities.filter(({ type }) => type === EntityType.hero);
    const self = heroes.find(({ variant }) => variant === this.player);
    if (!self || seen.hud.outcome) return [];
    this.model.update(seen, entities, self, this.held);
    const partner = heroes.find((hero) => hero !== self && isPlaying(hero));
    if (partner) this.best = undefined;

    if (!isPlaying(self)) this.plan = waiting(1);
    else if (this.plan.length === 0 || this.isPlanFatal()) this.plan = this.planFor(self, partner);
    this.now++;
    this.held = this.plan.shift() ?? [];
    return this.held;
  }

  private isPlanFatal(): boolean {
    const isDue = this.now % CHECK === 0 && !this.hasGivenUp;
    const isActing = this.plan.some((held) => held.length > 0);
    return isDue && isActing && hasFailed(playInputs(this.model.state, this.plan));
  }

  /** It takes turns at searching and at rushing, since a rush may lead somewhere new. */
  private get hasGivenUp(): boolean {
    return this.best !== undefined && (this.now - this.best.at) % (2 * PATIENCE) > PATIENCE;
  }

  private planFor(self: WoodsEntity, partner?: WoodsEntity): Inputs {
    const { state } = this.model;
    // Its speed is known only from the second snapshot.
    if (this.now === 0) return waiting(1);
    if (!partner) this.noteProgress();
    if (this.setup.map.chapter === Chapter.run) return this.planRun();
    if (this.hasGivenUp) return this.rush();
    const isNear = partner && distance(self, partner) < NEAR;
    const onward = isNear ? undefined : this.find(partner ? follow(state, partner) : goOn(state));
    if (onward) return onward;
    return (canRest(state) ? undefined : this.find(getClear())) ?? waiting(isNear ? CHECK : RETRY);
  }

  private find(goal: Goal): Inputs | undefined {
    return search(this.model.state, this.moves, goal)?.flat();
  }

  private planRun(): Inputs {
    const { state } = this.model;
    const plan: Inputs = [];
    for (const move of search(state, this.moves, keepRunning(state)) ?? [waiting(CHECK)]) {
      if (plan.length < COMMITTED) plan.push(...move);
    }
    return plan;
  }

  private noteProgress(): void {
    const progress = progressToDoor(this.model.state);
    if (!this.best || progress > this.best.progress) this.best = { progress, at: this.now };
  }

  /** Runs and jumps without looking, one way and then the other. */
  private rush(): Inputs {
    const way = Math.floor(this.now / (2 * PATIENCE)) % 2 === 0 ? "right" : "left";
    const run = 10 + (this.now % 37);
    return Array.from({ length: run + 26 }, (_, tick) => (tick < run ? [way] : [way, "jump"]));
  }
}
