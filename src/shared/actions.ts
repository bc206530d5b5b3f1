/**
 * Actions are a game's only input. Players, autopilots and replays all supply one action list per
 * player per tick.
 */

/** Applies to every tick for which it is listed: "left", "fire". */
export type HeldAction = string;

/** Applies once, in order: a name and small integers, such as ["build", 3, 4]. */
export type Command = readonly [name: string, ...integers: number[]];

export type Action = HeldAction | Command;
export type ActionList = readonly Action[];

/** Clockwise from the top, so that adding one is a right turn. */
export const DIRECTION_NAMES = ["up", "right", "down", "left"] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export function isDirectionName(action: Action): action is DirectionName {
  return DIRECTION_NAMES.includes(action as DirectionName);
}

export function withoutCommands(actions: ActionList): ActionList {
  return actions.filter((action) => typeof action === "string");
}

export function isSameList(one: ActionList, other: ActionList): boolean {
  const isSame = (action: Action, index: number) =>
    action === other[index] || JSON.stringify(action) === JSON.stringify(other[index]);
  return one.length === other.length && one.every(isSame);
}
