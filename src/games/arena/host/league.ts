/**
 * Plays a league unseen. The rules and the bots each run in their workers, so the page only passes
 * messages between them.
 */

import { valueOrFail } from "../../../main/failure.ts";
import type { SimulationClient } from "../../../main/simulation/client.ts";
import { MATCH } from "../info.ts";
import type { Line } from "../model/bots/protocol.ts";
import { Supervisor } from "../model/bots/supervisor.ts";
import type { Duel, Fixture } from "../model/league.ts";
import { matchLevel } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaDetails } from "../model/snapshot.ts";

export type PlayedFixture = Fixture & Duel;

export interface LeagueOrder {
  entrants: readonly { name: string; source: string }[];
  fixtures: readonly Fixture[];
  rules: Pick<SimulationClient, "call">;
  /** As many matches run at once as there are lines. They are ended with the league. */
  lines: readonly Line[];
  signal: AbortSignal;
  onPlayed(fixture: PlayedFixture): void;
}

/** In the order of the fixtures, or null if it was called off. */
export async function playLeague(order: LeagueOrder): Promise<PlayedFixture[] | null> {
  const { lines, signal } = order;
  const waiting = order.fixtures.entries();
  const played: PlayedFixture[] = [];
  const sessions = new Set<number>();

  async function keepBusy(line: Line): Promise<void> {
    for (const [number, fixture] of waiting) {
      const duel = await playFixture(order, line, fixture, sessions);
      if (!duel) return;
      played[number] = duel;
      order.onPlayed(duel);
    }
  }

  // A bot that hangs would otherwise keep whoever cancels waiting.
  const calledOff = new Promise((resolve) => signal.addEventListener("abort", resolve));
  try {
    await Promise.race([Promise.all(lines.map(keepBusy)), calledOff]);
    return signal.aborted ? null : played;
  } finally {
    for (const line of lines) line.end();
    for (const session of sessions)
      order.rules.call((worker) => worker.close(session)).catch(() => {});
  }
}

async function playFixture(
  { entrants, rules, signal }: LeagueOrder,
  line: Line,
  { sides, seed }: Fixture,
  sessions: Set<number>,
): Promise<PlayedFixture | null> {
  const pair = sides.flatMap((side) => entrants[side] ?? []);
  const names = pair.map(({ name }) => name);
  const request = { level: 1, mode: MATCH, players: 0, difficulty: "normal", names } as const;
  const prepared = rules.call((worker) =>
    worker.prepare("arena", { ...request, map: matchLevel() }),
  );
  const setup = (await prepared) as ArenaSetup;
  const config = { game: "arena", setup, seed, seats: [], practice: false };
  const opened = valueOrFail(await rules.call((worker) => worker.open({ kind: "start", config })));
  const { session } = opened;
  sessions.add(session);

  const sources = pair.map(({ source }) => source);
  const troupe = new Supervisor(line, { setup, seed, sources, isDebugging: false });
  let { frame } = opened;
  while (!frame.result && !signal.aborted) {
    const actions = (await troupe.play(frame.entities)).map((turn) => turn.actions);
    if (signal.aborted) break;
    frame = await rules.call((worker) => worker.advance(session, 1, actions));
  }
  sessions.delete(session);
  await rules.call((worker) => worker.close(session));
  if (!frame.result || signal.aborted) return null;
  return { sides, seed, standings: (frame.result.details as ArenaDetails).standings };
}
