/** Rounds of Muncher to test one rule in: set things down, play some ticks, and see what happened. */

import { levelFile } from "../../../../src/games/levels.ts";
import type { MuncherLevel } from "../../../../src/games/muncher/model/level.ts";
import { readMuncherMap } from "../../../../src/games/muncher/model/read-map.ts";
import type { KeeperKind } from "../../../../src/games/muncher/model/snapshot.ts";
import { createAutopilot } from "../../../../src/games/muncher/rules/autopilot/autopilot.ts";
import { composeLevel } from "../../../../src/games/muncher/rules/compose-level.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { standingOn } from "../../../../src/games/muncher/rules/motion.ts";
import type {
  Hero,
  Keeper,
  MazeState,
  MuncherState,
  OrchardState,
} from "../../../../src/games/muncher/rules/state.ts";
import type { ActionList, DirectionName } from "../../../../src/shared/actions.ts";
import type { EventDetails } from "../../../../src/shared/events.ts";
import type { LevelChoice, RoundRequest } from "../../../../src/shared/round.ts";
import { accepted, levelText } from "../../../worker/rounds.ts";

type Request = Partial<RoundRequest<MuncherLevel>>;

export const YARD = [
  "###############",
  "#*...........*#",
  "#.##.#####.##.#",
  "#....  F  ....#",
  "#.## SSSSS ##.#",
  "===  S___S  ===",
  "#.## SS-SS ##.#",
  "#....     ....#",
  "#.##.#####.##.#",
  "#......P......#",
  "###############",
];

export const mapText = (level: number) => levelText("muncher", level);

export function builtIn(choice: LevelChoice): MuncherLevel {
  if (!levelFile("muncher", choice)) return composeLevel(choice);
  return accepted(readMuncherMap(mapText(choice.level)));
}

export function setupOf({
  level = 1,
  mode,
  map = builtIn({ level, mode }),
  ...rest
}: Request = {}) {
  return muncher.prepare({ level, mode, map, players: 1, difficulty: "normal", ...rest });
}

export class Scene<State extends MuncherState> {
  readonly state: State;
  readonly heard: ({ name: string } & EventDetails)[] = [];
  sustained: string[] = [];
  music: string | null = null;

  constructor(request: Request, seed = 1) {
    this.state = muncher.create(setupOf(request), seed) as State;
  }

  get result() {
    return muncher.result(this.state);
  }

  play(ticks: number, ...actions: ActionList[]): this {
    for (let tick = 0; tick < ticks; tick++) {
      this.sustained = [];
      muncher.step(this.state, actions, {
        oneShot: (name, details) => this.heard.push({ name, ...details }),
        sustain: (name) => this.sustained.push(name),
        music: (name) => {
          this.music = name;
        },
      });
    }
    return this;
  }

  /** Returns the ticks that it took. */
  until(isDone: () => unknown, limit = 2000): number {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (isDone()) return ticks;
      this.play(1);
    }
    throw new Error(`Not after ${limit} ticks: ${isDone}`);
  }

  autoplay(limit = 20_000): this {
    const { setup } = this.state;
    const pilots = setup.carry.map((_, player) => createAutopilot(setup, player));
    while (!this.result && this.state.tick < limit) {
      const snapshot = muncher.snapshot(this.state);
      this.play(1, ...pilots.map((pilot) => pilot.act(snapshot)));
    }
    return this;
  }

  named(name: string) {
    return this.heard.filter((event) => event.name === name);
  }
}

export function orchard(request: Request = {}) {
  return new Scene<OrchardState>({ mode: "orchard", ...request });
}

/** The small maze above, in play from the first tick, with only the keepers named. */
export class Yard extends Scene<MazeState> {
  constructor(kinds: KeeperKind[] = [], request: Request = {}, seed = 1) {
    super({ map: { name: "", theme: "hedge", ground: YARD }, ...request }, seed);
    const { state } = this;
    state.phase = "playing";
    state.keepers = state.keepers.filter(({ kind }) => kinds.includes(kind));
  }

  get pip(): Hero {
    return this.state.heroes[0] as Hero;
  }

  get partner(): Hero {
    return this.state.heroes[1] as Hero;
  }

  keeper(kind: KeeperKind): Keeper {
    return this.state.keepers.find((keeper) => keeper.kind === kind) as Keeper;
  }

  put(who: Hero | KeeperKind, column: number, row: number, facing: DirectionName): this {
    const place = standingOn({ column, row }, facing);
    if (typeof who === "string") Object.assign(this.keeper(who), place, { activity: "patrolling" });
    else Object.assign(who, place);
    return this;
  }

  /** For watching keepers who cannot catch him. */
  shieldPip(): this {
    this.pip.shield = 1_000_000;
    return this;
  }

  /** Pip stops against the wall, on the chilli in the top left corner. */
  eatChilli(): this {
    return this.put(this.pip, 1, 1, "left").play(1);
  }
}
