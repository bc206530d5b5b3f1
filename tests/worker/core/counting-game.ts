/** The least that can be called a game: it logs its actions, and is won once it has logged "win". */

import * as v from "valibot";
import { baseSetupEntries } from "../../../src/shared/round.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { accepted, configFor } from "../rounds.ts";

export const countingGame = {
  rulesVersion: 2,
  ticksPerSecond: 5,
  setupSchema: v.object(baseSetupEntries),
  prepare: ({ map: _, ...request }) => ({ ...request, rules: 2 }),
  create: (setup, seed) => ({ seed, logs: Array.from({ length: setup.players }, () => []) }),
  step(state, actions, events) {
    for (const [player, list] of actions.entries()) state.logs[player].push(...list.map(String));
    events.music("tune");
  },
  snapshot: (state) => ({
    entities: new Int32Array(),
    hud: state.logs,
    terrain: { revision: state.logs[0].includes("dig") ? 1 : 0, columns: 0, rows: 0, cells: [] },
  }),
  result: ({ logs }) =>
    logs[0].includes("win")
      ? { outcome: "won", score: logs[0].length, medals: [], carry: null, details: null }
      : null,
  status: ({ logs }) => ({ scores: logs.map((log) => log.length) }),
  visible: ({ seed, logs }) => [seed, ...logs.map((log) => log.length)],
  loadAutopilot: async () => () => ({ act: () => ["beep"] }),
};

export function startCounting({ players = 1, ...config } = {}) {
  const setup = { rules: 2, level: 1, players, difficulty: "normal" } as const;
  return accepted(LiveSession.start(countingGame, { ...configFor("counting", setup), ...config }));
}
