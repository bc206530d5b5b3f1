/** Gathers one player's keys, sticks and buttons into an action list. */

import { type ActionList, type HeldAction, isDirectionName } from "../../shared/actions.ts";

interface Press {
  /** Null once it has been let go. */
  source: string | null;
  action: HeldAction;
  sampled: boolean;
}

export class PlayerInput {
  /** In the order in which they began. */
  private presses: Press[] = [];

  /** Says what one source (a key, a stick, a button) holds now. */
  hold(source: string, action: HeldAction | null): void {
    const earlier = this.presses.find((press) => press.source === source);
    if (earlier?.action === action) return;
    if (earlier) earlier.source = null;
    if (action) this.presses.push({ source, action, sampled: false });
  }

  releaseAll(): void {
    this.presses = [];
  }

  /** A press shorter than a tick still counts once. Of two directions, the later wins. */
  sample(): ActionList {
    this.presses = this.presses.filter((press) => press.source !== null || !press.sampled);
    for (const press of this.presses) press.sampled = true;
    const actions = this.presses.map((press) => press.action);
    const direction = actions.findLast(isDirectionName);
    const buttons = new Set(actions.filter((action) => !isDirectionName(action)));
    return direction ? [direction, ...buttons] : [...buttons];
  }
}
