/** Plays one match or lesson among bots, with the rules in this thread and the bots in another. */

import { valueOrThrow } from "../../../../cli/cli-error.ts";
import type { Replay, Seat } from "../../../../shared/formats/replay.ts";
import type { Difficulty } from "../../../../shared/round.ts";
import { LiveSession } from "../../../../worker/core/live-session.ts";
import { DRIVE, MATCH } from "../../info.ts";
import type { SandboxChannel } from "../../model/bots/protocol.ts";
import { Supervisor } from "../../model/bots/supervisor.ts";
import type { ArenaLevel } from "../../model/level.ts";
import { distinctNames } from "../../model/names.ts";
import type { ArenaDetails, Standing } from "../../model/snapshot.ts";
import { storedDriverName } from "../../model/stored-names.ts";
import arena from "../../rules/index.ts";
import type { Entrant } from "./entrants.ts";
import { MatchLog } from "./match-log.ts";
import { ThreadChannel } from "./thread-channel.ts";

export interface MatchOptions {
  entrants: readonly Entrant[];
  /** Computers that drive among the bots. */
  seats?: Seat[];
  map: ArenaLevel;
  seed: number;
  difficulty?: Difficulty;
}

export interface PlayedMatch {
  replay: Replay;
  matchLog: MatchLog;
  /** In the order of the seats, and then of the entrants. */
  standings: Standing[];
}

/** Leaves the channel open, so the next match can reuse its worker. */
export async function playMatch(
  channel: SandboxChannel,
  options: MatchOptions,
): Promise<PlayedMatch> {
  const { entrants, seats = [], map, seed, difficulty = "normal" } = options;
  const tanks = [
    ...seats.map((_, seat) => ({ name: storedDriverName(seats, seat), identity: undefined })),
    ...entrants,
  ];
  const setup = arena.prepare({
    ...(map.lesson > 0
      ? { level: map.lesson }
      : { level: 1, mode: seats.length > 0 ? DRIVE : MATCH }),
    players: seats.length,
    difficulty,
    map,
    names: distinctNames(tanks.map(({ name }) => name)),
    identities: tanks.map(({ identity }) => identity),
  });
  const config = { game: "arena", setup, seed, seats, practice: false };
  const session = valueOrThrow(config.game, LiveSession.start(arena, config));
  session.attachAutopilots(await arena.loadAutopilot());
  const sources = entrants.map(({ source }) => source);
  const botRunner = new Supervisor(channel, { setup, seed, sources, isDebugging: false });
  const matchLog = new MatchLog(entrants.length);

  let frame = session.currentFrame();
  while (!frame.result) {
    const turns = await botRunner.play(frame.entities);
    matchLog.record(frame.tick, turns);
    const actions = [...seats.map(() => []), ...turns.map((turn) => turn.actions)];
    frame = session.advance(1, actions);
  }
  const { standings } = frame.result.details as ArenaDetails;
  return {
    replay: session.replay(),
    matchLog,
    standings: standings.toSorted((one, other) => one.tank - other.tank),
  };
}

/** Plays one match in a worker of its own. */
export function playOnce(options: MatchOptions): Promise<PlayedMatch> {
  const channel = new ThreadChannel();
  return playMatch(channel, options).finally(() => channel.end());
}
