/** The bots' API in words. Code stands between backticks. */

import type { ApiGroup, ForEachName } from "../../model/api.ts";

/** A few words for the list of completions, and then whatever the reference adds. */
export type Explanation = readonly [brief: string, more?: string];

const square = { width: ["Always 5"], height: ["Always 5"] } as const;
const corner = { x: ["Its left edge"], y: ["Its top edge"] } as const;

const names: ForEachName<Explanation> = {
  calls: {
    up: ["Face up and drive 1", "Only a tick's last move counts. With none, the tank stops."],
    down: ["Face down and drive 1"],
    left: ["Face left and drive 1"],
    right: ["Face right and drive 1"],
    move: ["Drive the way you name", 'One of `"up"`, `"down"`, `"left"` and `"right"`.'],
    fire: [
      "Fire one shell",
      "It needs `armed` above 10, costs 10, and pushes you back by 1. Trying ends your shield.",
    ],
    nitro: [
      "Burst forward",
      "It costs 10 `stamina`, and any call stops that recovering for 10 ticks.",
    ],
    pursue: [
      "Line up with the enemy",
      "Then it drives at it. A target is a player or its id, and becomes `enemy`.",
    ],
    escape: ["Drive away from the enemy"],
    locked: ["True if a shot is in line", "It counts any turn that you have made this tick."],
  },
  fields: {
    x: ["Your left edge", "From 0 at the left wall to 95 at the right."],
    y: ["Your top edge", "From 0 at the top wall to 115 at the bottom."],
    direction: ["The way you face", '`"up"`, `"down"`, `"left"` or `"right"`.'],
    health: ["0 to 100", "A shell takes up to 40."],
    armed: ["0 to 30, for firing", "It rises by 1 a tick."],
    stamina: ["0 to 60, for nitro", "It rises by 1 a tick."],
    immortal: ["Ticks of shield left", "It is 10 on every spawn."],
    powerups: ["Ticks of double damage", 'As in `{ "2gisDamage": 25 }`, or else empty.'],
    enemy: [
      "The player you are after",
      "Picked by chance, and kept until it dies. `null` while no opponent is alive.",
    ],
    frame: ["All that you can see"],
    map: ["The arena's size", "`this.map.size` is `{ x: 100, y: 120 }`."],
    id: ["Your tank's number"],
    name: ["Your bot's name"],
    ...square,
  },
  frame: {
    players: ["The living opponents"],
    shells: ["The shells in flight", "Yours are among them."],
    powerups: ["Power-ups on the floor"],
    enemy: ["The same as this.enemy"],
    map: ["The same as this.map"],
  },
  player: {
    ...corner,
    direction: ["The way it faces"],
    health: ["0 to 100"],
    immortal: ["Ticks of shield left"],
    powerups: ["The power-ups it holds", "A list of `{ type, left }`."],
    kill: ["Its kills so far"],
    death: ["Its deaths so far"],
    id: ["Its number"],
    name: ["Its name"],
    ...square,
  },
  shell: {
    x: ["Where it is, across"],
    y: ["Where it is, down"],
    vector: ["The way it flies", "`[0, 1]` is down. It flies 18 a tick."],
    shooterId: ["The id of who fired it"],
    shooter: ["The same as shooterId"],
    id: ["Its number"],
  },
  powerUp: {
    ...corner,
    type: ['Always "2gisDamage"'],
    left: ["The ticks that it gives"],
    ...square,
    appearIn: ["Always 0"],
  },
  globals: {
    tank: ["The same as this"],
    map: ["The same as this.frame"],
    console: ["Prints to the debugger", "As in `console.log(this.x)`."],
    Math: ["Arithmetic and chance", "`Math.random()` is seeded by the match."],
    _: ["The underscore library"],
  },
};

const groups: Record<ApiGroup, { title: string; note: string }> = {
  calls: { title: "Orders", note: "Your code runs once a tick, with your tank as `this`." },
  fields: {
    title: "Your tank",
    note: "Changing these changes nothing. Fields of your own, such as `this.plan`, last all match.",
  },
  frame: { title: "The frame", note: "`this.frame` is made anew for each tick." },
  player: { title: "A player", note: "`this.enemy`, and each of `this.frame.players`." },
  shell: { title: "A shell", note: "Each of `this.frame.shells`." },
  powerUp: { title: "A power-up", note: "Each of `this.frame.powerups`." },
  globals: { title: "Also at hand", note: "There is no page, network, storage or `Promise`." },
};

export const referenceText = {
  names,
  groups,
  self: "Your tank",
  ownField: "A field of your own",
  insert: (code: string) => `Insert ${code}`,
};
