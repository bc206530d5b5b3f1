/** What a bot can see and do, by name. The editor's completion and its reference both read it. */

export const API = {
  /** On `this`. */
  calls: ["up", "down", "left", "right", "move", "fire", "nitro", "pursue", "escape", "locked"],
  fields: [
    "x",
    "y",
    "direction",
    "health",
    "armed",
    "stamina",
    "immortal",
    "powerups",
    "enemy",
    "frame",
    "map",
    "id",
    "name",
    "width",
    "height",
  ],
  frame: ["players", "shells", "powerups", "enemy", "map"],
  player: [
    "x",
    "y",
    "direction",
    "health",
    "immortal",
    "powerups",
    "kill",
    "death",
    "id",
    "name",
    "width",
    "height",
  ],
  shell: ["x", "y", "vector", "shooterId", "shooter", "id"],
  powerUp: ["x", "y", "type", "left", "width", "height", "appearIn"],
  globals: ["tank", "map", "console", "Math", "_"],
} as const;

/** The calls that make a tank do something. */
export const ORDERS = API.calls.filter((name) => name !== "locked");

export type ApiGroup = keyof typeof API;

export type ForEachName<Value> = {
  [Group in ApiGroup]: Record<(typeof API)[Group][number], Value>;
};

const PARAMETERS: Readonly<Record<string, string>> = {
  move: "direction",
  pursue: "target?",
  escape: "target?",
  locked: "target?",
};

/** As a reference shows it, such as "move(direction)". */
export function signatureOf(group: ApiGroup, name: string): string {
  return group === "calls" ? `${name}(${PARAMETERS[name] ?? ""})` : name;
}
