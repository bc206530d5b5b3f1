/** Real rounds of any game in the registry, and seeded button mashing to play them with. */

import { readFileSync } from "node:fs";
import { levelFile, levelPath } from "../../src/games/levels.ts";
import { GAMES, type GameId } from "../../src/games/registry.ts";
import { type ActionList, DIRECTION_NAMES } from "../../src/shared/actions.ts";
import type { Checked, Problem } from "../../src/shared/checked.ts";
import type { RoundConfig } from "../../src/shared/formats/replay.ts";
import type { BaseSetup, LevelChoice, RoundRequest } from "../../src/shared/round.ts";
import type { GameDefinition } from "../../src/worker/core/definition.ts";
import { below, chance, createRandom, pick } from "../../src/worker/core/random.ts";
import { readBuiltInMap } from "../../tools/built-in-maps.ts";

export function accepted<Value>(checked: Checked<Value, Problem>): Value {
  if (!checked.ok) throw new Error(`Refused: ${JSON.stringify(checked.problems)}`);
  return checked.value;
}

export function problemsOf(checked: Checked<unknown, Problem>) {
  return checked.ok ? [] : checked.problems;
}

/** The Tiled file of a built-in level. */
export function levelText(id: GameId, level: number): string {
  return readFileSync(new URL(`../..${levelPath(id, level)}`, import.meta.url), "utf8");
}

/** Read from its Tiled file, so a test sees a changed map without a build. */
export function builtInLevel(id: GameId, game: GameDefinition, choice: LevelChoice) {
  const file = levelFile(id, choice);
  return file ? readBuiltInMap(id, file) : game.composeLevel?.(choice);
}

export function setupFor(id: GameId, game: GameDefinition, request: Partial<RoundRequest> = {}) {
  const { level = 1, mode } = request;
  const map = builtInLevel(id, game, { level, mode });
  return game.prepare({ level, players: 1, difficulty: "normal", map, ...request });
}

export function configFor(game: string, setup: BaseSetup, seed = 1): RoundConfig {
  const seats = Array.from({ length: setup.players }, () => ({ name: "", computer: false }));
  return { game, setup, seed, seats, practice: false };
}

/** For each tick, each player's list. A player holds a choice for up to two thirds of a second. */
export function mashButtons(id: GameId, setup: BaseSetup, ticks: number, seed: number) {
  const { players } = setup;
  const { ticksPerSecond } = GAMES[id];
  const { buttons, keypad } = GAMES[id].controls(setup);
  const random = createRandom(seed ^ 0x5eed);
  const hands = Array.from({ length: players }, () => ({ list: [] as ActionList, until: 0 }));
  return Array.from({ length: ticks }, (_, tick) =>
    hands.map((hand) => {
      if (tick < hand.until) return hand.list;
      const stick = chance(random, 0.85) ? [pick(random, DIRECTION_NAMES)] : [];
      hand.list = [...stick, ...buttons.filter(() => chance(random, 0.5))];
      hand.until = tick + 1 + below(random, (ticksPerSecond * 2) / 3);
      const key = keypad && chance(random, 0.04) && pick(random, keypad.keys);
      return key ? [...hand.list, [keypad.command, key.value] as const] : hand.list;
    }),
  );
}

export function range(count: number, first = 0) {
  return Array.from({ length: count }, (_, index) => first + index);
}
