/** Gathers one player's keys, sticks and buttons into an action list. */

import {
  type ActionList,
  type Command,
  type HeldAction,
  isDirectionName,
} from "../../shared/actions.ts";

/** In one list, which a replay limits. Any more wait for the next. */
const MOST_COMMANDS = 8;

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

  /** Says what one source (a key, a stick, a button) holds now. */
  hold(source: string, action: HeldAction | null): void {
    const earlier = this.presses.find((press) => press.source === source);
    if (earlier?.action === action) return;
    if (earlier) earlier.source = null;
    if (action) this.presses.push({ source, action, sampled: false });
  }

  command(command: Command): void {
    this.commands.push(command);
  }

  dropCommands(): void {
    this.commands = [];
  }

  releaseAll(): void {
    this.presses = [];
    this.dropCommands();
  }

  /** A press shorter than a tick still counts once. Of two directions, the later wins. */
  sample(): ActionList {
    this.presses = this.presses.filter((press) => press.source !== null || !press.sampled);
    for (const press of this.presses) press.sampled = true;
    const actions = this.presses.map((press) => press.action);
    const direction = actions.findLast(isDirectionName);
    const buttons = new Set(actions.filter((action) => !isDirectionName(action)));
    const commands = this.commands.splice(0, MOST_COMMANDS);
    return [...(direction ? [direction] : []), ...buttons, ...commands];
  }
}
