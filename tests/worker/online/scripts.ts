/** Scripts for simulated rounds: of each real game, and of a toy game with any number of seats. */

import * as v from "valibot";
import { numberedLevels } from "../../../src/games/levels.ts";
import { hasOneLevel } from "../../../src/games/modes.ts";
import { GAME_IDS, GAMES, type GameId } from "../../../src/games/registry.ts";
import { vocabularyOf } from "../../../src/main/online/vocabulary.ts";
import type { ActionList } from "../../../src/shared/actions.ts";
import { hashText } from "../../../src/shared/hash.ts";
import type { BaseSetup, RoundRequest } from "../../../src/shared/round.ts";
import type { GameDefinition } from "../../../src/worker/core/definition.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { PROFILES } from "../../games/profiles.ts";
import { configFor, mashButtons, range, setupFor } from "../rounds.ts";
import type { Script } from "./simulated-round.ts";

type Setting = Omit<Script, "conditions">;

/** Input repeats after this many ticks. */
const MASHED_TICKS = 3000;

/** Every game's modes for two or more. */
export const MODES_FOR_SEVERAL = GAME_IDS.flatMap((id) =>
  Object.entries(GAMES[id].modes)
    .filter(([, mode]) => mode.players.max > 1)
    .map(([name]) => ({ id, mode: name === "usual" ? undefined : name })),
);

export function lastLevelOf(id: GameId, mode?: string): number {
  return hasOneLevel(id, mode) ? 1 : numberedLevels(id, mode).count;
}

/** Devices "a", "b" and so on mash their buttons. A game that has bots gets two, which "a" runs. */
export async function gameScript(
  id: GameId,
  request: Partial<RoundRequest>,
  seed = 1,
): Promise<Setting> {
  const game = await loadDefinition(id, request.mode);
  const { players = 2 } = request;
  const names = [..."ABCDEF"].slice(0, players + 2);
  const setup = setupFor(id, game, { players, names, ...request });
  const config = configFor(id, setup, seed);
  const owners = [...[..."abcd"].slice(0, players), ...range(setup.bots ?? 0).map(() => "a")];
  const everyone = { ...setup, players: owners.length };
  const mashed =
    PROFILES[id].randomInput?.(setup as never, MASHED_TICKS, seed) ??
    mashButtons(id, everyone, MASHED_TICKS, seed);
  return {
    ...{ game, config, owners, seed },
    autopilot: await game.loadAutopilot(),
    vocabulary: vocabularyOf(config),
    press: (track, count) => mashed[count % MASHED_TICKS]?.[track] ?? [],
  };
}

interface ToyState {
  setup: BaseSetup;
  tick: number;
  /** Depends on every action so far. */
  sum: number;
  held: string[];
  cells: number[];
  revision: number;
}

/** It ends after `level` seconds. "dig" marks the digger's cell, and every command makes a sound. */
export const toyGame = {
  rulesVersion: 1,
  ticksPerSecond: 60,
  setupSchema: v.any(),
  prepare: () => ({}) as BaseSetup,
  create: (setup) => {
    const cells = range(setup.players).map(() => 0);
    return { setup, tick: 0, sum: 0, held: [], cells, revision: 0 };
  },
  step(state, actions, events) {
    state.tick++;
    state.sum = hashText(state.sum + JSON.stringify(actions));
    state.held = actions.map(String);
    for (const [player, list] of actions.entries()) {
      for (const action of list)
        if (typeof action !== "string") events.oneShot(action[0], { player });
      if (!list.includes("dig")) continue;
      state.cells[player] = 1;
      state.revision = 1;
    }
  },
  snapshot: ({ sum, held, cells, revision }) => ({
    entities: Int32Array.of(sum),
    hud: held,
    terrain: { revision, columns: cells.length, rows: 1, cells },
  }),
  result: ({ setup, tick, sum }) =>
    tick < 60 * setup.level
      ? null
      : { outcome: "won", score: sum, standings: [], medals: [], details: null },
  status: ({ sum }) => ({ scores: [sum] }),
  visible: ({ tick }) => [tick],
  loadAutopilot: async () => () => ({ act: () => ["computer"] }),
} satisfies GameDefinition<unknown, BaseSetup, ToyState>;

/** By default each seat holds its own word, which changes three times a second. */
export function toyScript(owners: (string | null)[], seconds = 600): Setting {
  const setup = { rules: 1, level: seconds, players: owners.length, difficulty: "normal" } as const;
  return {
    game: toyGame,
    config: configFor("toy", setup),
    owners,
    autopilot: () => ({ act: (): ActionList => ["computer"] }),
    press: (track, count) => [`${owners[track]}${Math.floor((count + 7 * track) / 20) % 3}`],
  };
}
