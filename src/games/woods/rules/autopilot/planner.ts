/**
 * Plays a plan while it works out the next, a little on each tick. The next plan starts from the
 * state in which the present one will end, so the time that it takes to find costs nothing.
 */

import type { HeldAction } from "../../../../shared/actions.ts";
import type { WoodsState } from "../state.ts";
import type { Inputs } from "./route.ts";
import { hasFailed, type Task, type Veto } from "./search.ts";
import { cloneState, playInputs, playTick, waiting } from "./simulation.ts";

/** Ticks between checks of a plan against what has happened since. */
const CHECK = 6;
/** Ticks for which it waits when it has no plan. They double each time that one comes too late. */
const PAUSE = { shortest: 3, longest: 24 };

export interface Intent {
  isVetoed: Veto;
  /** Finds the inputs to play from `start`. */
  choose(start: WoodsState): Task<Inputs>;
  /** Whether a plan may end in this state. */
  mayEndIn(state: WoodsState): boolean;
}

export class Planner {
  private plan: Inputs = [];
  private task?: Task<Inputs>;
  /** Whether the plan ran out before the task was done, so that the task's start has gone by. */
  private isLate = false;
  private pause = PAUSE.shortest;
  private now = 0;

  /**
   * `work` is the ticks that it may simulate in each, and it starts on the next plan when `lead`
   * ticks of this one are left.
   */
  constructor(
    private readonly work: number,
    private readonly lead: number,
  ) {}

  /** Drops its plans, and plays these inputs instead. */
  replace(inputs: Inputs): void {
    this.plan = inputs;
    this.task = undefined;
    this.isLate = false;
  }

  next(state: WoodsState, intent: Intent): readonly HeldAction[] {
    const isActing = this.plan.some((held) => held.length > 0);
    if (++this.now % CHECK === 0 && isActing && !playSafely(state, this.plan, intent.isVetoed)) {
      // To let go at once would cut a jump short.
      this.replace(this.plan.slice(0, PAUSE.shortest));
    }
    if (!this.task && this.plan.length <= this.lead) {
      if (this.plan.length === 0) this.plan = waiting(this.pause);
      this.task = intent.choose(playInputs(state, this.plan));
    }
    const found = this.think();
    if (found) this.adopt(found, state, intent);
    this.isLate ||= this.task !== undefined && this.plan.length === 0;
    return this.plan.shift() ?? [];
  }

  private think(): Inputs | undefined {
    for (let left = this.work; this.task && left > 0; ) {
      const step = this.task.next();
      if (step.done) return step.value;
      left -= step.value;
    }
    return undefined;
  }

  private adopt(found: Inputs, state: WoodsState, intent: Intent): void {
    const end = this.isLate && playSafely(state, found, intent.isVetoed);
    const isUsable = !this.isLate || (end && intent.mayEndIn(end));
    this.pause = isUsable ? PAUSE.shortest : Math.min(2 * this.pause, PAUSE.longest);
    this.replace(isUsable ? [...this.plan, ...found] : []);
  }
}

/** The state after the inputs, or null if they are fatal or vetoed. */
function playSafely(from: WoodsState, inputs: Inputs, isVetoed: Veto): WoodsState | null {
  const state = cloneState(from);
  for (const held of inputs) {
    playTick(state, held);
    if (hasFailed(state) || isVetoed(state)) return null;
  }
  return state;
}
