/**
 * Plays a league without rendering. The page only relays messages between the rules' worker and the
 * sandbox's workers.
 */

import { valueOrFail } from "../../../main/failure.ts";
import type { SimulationClient } from "../../../main/simulation/client.ts";
import { MATCH } from "../info.ts";
import type { SandboxChannel } from "../model/bots/protocol.ts";
import { Supervisor } from "../model/bots/supervisor.ts";
import type { Duel, Fixture } from "../model/league.ts";
import { matchLevel } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaDetails } from "../model/snapshot.ts";

export type PlayedFixture = Fixture & Duel;

interface LeagueOptions {
  entrants: readonly { name: string; source: string }[];
  fixtures: readonly Fixture[];
  rules: Pick<SimulationClient, "call">;
  /** One match runs at a time on each. All are closed when the league ends. */
  channels: readonly SandboxChannel[];
  signal: AbortSignal;
  onPlayed(fixture: PlayedFixture): void;
}

/** Results in fixture order, or null if aborted. */
export async function playLeague(options: LeagueOptions): Promise<PlayedFixture[] | null> {
  const { channels, signal } = options;
  const waiting = options.fixtures.entries();
  const played: PlayedFixture[] = [];
  const sessions = new Set<number>();

  async function keepBusy(channel: SandboxChannel): Promise<void> {
    for (const [number, fixture] of waiting) {
      const duel = await playFixture(options, channel, fixture, sessions);
      if (!duel) return;
      played[number] = duel;
      options.onPlayed(duel);
    }
  }

  // Raced against the matches, so that a hung bot cannot delay cancelling.
  const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  try {
    await Promise.race([Promise.all(channels.map(keepBusy)), aborted]);
    return signal.aborted ? null : played;
  } finally {
    for (const channel of channels) channel.end();
    for (const session of sessions)
      options.rules.call((worker) => worker.close(session)).catch(() => {});
  }
}

async function playFixture(
  { entrants, rules, signal }: LeagueOptions,
  channel: SandboxChannel,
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
  const botRunner = new Supervisor(channel, { setup, seed, sources, isDebugging: false });
  let { frame } = opened;
  while (!frame.result && !signal.aborted) {
    const actions = (await botRunner.play(frame.entities)).map((turn) => turn.actions);
    if (signal.aborted) break;
    frame = await rules.call((worker) => worker.advance(session, 1, actions));
  }
  sessions.delete(session);
  await rules.call((worker) => worker.close(session));
  if (!frame.result || signal.aborted) return null;
  return { sides, seed, standings: (frame.result.details as ArenaDetails).standings };
}
