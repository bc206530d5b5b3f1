/** Gathers one player's keys, sticks and buttons into an action list. */

import {
  type ActionList,
  type Command,
  type HeldAction,
  isDirectionName,
} from "../../shared/actions.ts";
import { TurnQueue } from "./turn-queue.ts";

/** Per tick, to stay within the replay format's limit. The rest wait for the next tick. */
const MAX_COMMANDS = 8;

interface Press {
  /** Null once it has been let go. */
  source: string | null;
  action: HeldAction;
  sampled: boolean;
}

export class PlayerInput {
  /** In the order in which they began. */
  private presses: Press[] = [];
  private commands: Command[] = [];
  private readonly turns?: TurnQueue;

  constructor(ticksPerStep?: number) {
    if (ticksPerStep) this.turns = new TurnQueue(ticksPerStep);
  }

  /** Says what one source (a key, a stick, a button) holds now. */
  hold(source: string, action: HeldAction | null): void {
    const earlier = this.presses.find((press) => press.source === source);
    if (earlier?.action === action) return;
    if (earlier) earlier.source = null;
    if (action) this.presses.push({ source, action, sampled: false });
    if (action && isDirectionName(action)) this.turns?.push(action);
  }

  command(command: Command): void {
    this.commands.push(command);
  }

  dropCommands(): void {
    this.commands = [];
  }

  releaseAll(): void {
    this.presses = [];
    this.turns?.clear();
    this.dropCommands();
  }

  /** A press shorter than a tick still counts once. Of two directions, the later wins. */
  sample(tick = 0): ActionList {
    this.presses = this.presses.filter((press) => press.source !== null || !press.sampled);
    for (const press of this.presses) press.sampled = true;
    const actions = this.presses.map((press) => press.action);
    const held = actions.findLast(isDirectionName);
    const direction = this.turns ? this.turns.sample(tick, held) : held;
    const buttons = new Set(actions.filter((action) => !isDirectionName(action)));
    const commands = this.commands.splice(0, MAX_COMMANDS);
    return [...(direction ? [direction] : []), ...buttons, ...commands];
  }
}
