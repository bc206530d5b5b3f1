/** Plays one match or lesson among bots, with the rules in this thread and the bots in another. */

import { valueOrThrow } from "../../../../cli/cli-error.ts";
import type { Replay } from "../../../../shared/formats/replay.ts";
import type { Difficulty } from "../../../../shared/round.ts";
import { LiveSession } from "../../../../worker/core/live-session.ts";
import { MATCH } from "../../info.ts";
import type { Line } from "../../model/bots/protocol.ts";
import { Supervisor } from "../../model/bots/supervisor.ts";
import type { ArenaLevel } from "../../model/level.ts";
import { distinctNames } from "../../model/names.ts";
import type { ArenaDetails, Standing } from "../../model/snapshot.ts";
import arena from "../../rules/index.ts";
import type { Entrant } from "./entrants.ts";
import { Journal } from "./journal.ts";

export interface Bill {
  entrants: readonly Entrant[];
  map: ArenaLevel;
  seed: number;
  difficulty?: Difficulty;
}

export interface Played {
  replay: Replay;
  journal: Journal;
  /** In the order of the entrants. */
  standings: Standing[];
}

/** The line is left open, for the next match. */
export async function playMatch(line: Line, bill: Bill): Promise<Played> {
  const { entrants, map, seed, difficulty = "normal" } = bill;
  const setup = arena.prepare({
    ...(map.lesson > 0 ? { level: map.lesson } : { level: 1, mode: MATCH }),
    players: 0,
    difficulty,
    map,
    names: distinctNames(entrants.map(({ name }) => name)),
    identities: entrants.map(({ identity }) => identity),
  });
  const config = { game: "arena", setup, seed, seats: [], practice: false };
  const session = valueOrThrow(config.game, LiveSession.start(arena, config));
  const sources = entrants.map(({ source }) => source);
  const troupe = new Supervisor(line, { setup, seed, sources, isDebugging: false });
  const journal = new Journal(entrants.length);

  let frame = session.currentFrame();
  while (!frame.result) {
    const turns = await troupe.play(frame.entities);
    journal.note(frame.tick, turns);
    frame = session.advance(
      1,
      turns.map(({ actions }) => actions),
    );
  }
  const { standings } = frame.result.details as ArenaDetails;
  return {
    replay: session.replay(),
    journal,
    standings: standings.toSorted((one, other) => one.tank - other.tank),
  };
}
