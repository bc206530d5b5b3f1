/** The worker's whole interface. Sessions are known to the caller by number. */

import type { ActionList } from "../shared/actions.ts";
import { accept } from "../shared/checked.ts";
import type { Loaded } from "../shared/formats/format.ts";
import type { Replay, RoundTerms } from "../shared/formats/replay.ts";
import type { GameId } from "../shared/games/registry.ts";
import type { LevelChoice, RoundRequest } from "../shared/round.ts";
import type { Frame } from "../shared/snapshot.ts";
import { builtInLevel } from "./core/levels.ts";
import { LiveSession, type Shortcut } from "./core/live-session.ts";
import { PlaybackSession } from "./core/playback-session.ts";
import { readRecording } from "./core/recording.ts";
import type { Session } from "./core/session.ts";
import { DEFINITIONS, findDefinition } from "./games/registry.ts";

export type Order =
  | { kind: "start"; terms: RoundTerms }
  | { kind: "resume"; replay: Replay; shortcut?: unknown }
  | { kind: "watch"; replay: Replay };

export interface Opened {
  session: number;
  terms: RoundTerms;
  frame: Frame;
}

async function openSession(order: Order): Promise<Loaded<Session>> {
  const game = await findDefinition((order.kind === "start" ? order.terms : order.replay).game);
  if (!game.ok) return game;
  if (order.kind === "watch") return PlaybackSession.open(game.value, order.replay);
  const session =
    order.kind === "start"
      ? LiveSession.start(game.value, order.terms)
      : LiveSession.resume(game.value, order.replay, order.shortcut as Shortcut | undefined);
  if (session.ok && session.value.terms.seats.some(({ computer }) => computer)) {
    session.value.seatAutopilots(await game.value.loadAutopilot());
  }
  return session;
}

export function createSimulation() {
  const sessions = new Map<number, Session>();
  let lastNumber = 0;

  function find(number: number): Session {
    const session = sessions.get(number);
    if (!session) throw new Error(`Session ${number} is not open`);
    return session;
  }

  return {
    builtInLevel: async (game: GameId, choice: LevelChoice, text?: string) =>
      builtInLevel(await DEFINITIONS[game](), choice, text),

    prepare: async (game: GameId, request: RoundRequest) =>
      (await DEFINITIONS[game]()).prepare(request),

    /** Validates a replay, its setup included, without running it. */
    async check(replay: Replay): Promise<Loaded<null>> {
      const game = await findDefinition(replay.game);
      const claim = game.ok ? readRecording(game.value, replay) : game;
      return claim.ok ? accept(null) : claim;
    },

    async open(order: Order): Promise<Loaded<Opened>> {
      const session = await openSession(order);
      if (!session.ok) return session;
      sessions.set(++lastNumber, session.value);
      return accept({
        session: lastNumber,
        terms: session.value.terms,
        frame: session.value.still(),
      });
    },

    advance: (number: number, ticks: number, actions: readonly ActionList[]) =>
      find(number).advance(ticks, actions),

    seek(number: number, tick: number): Frame {
      const session = find(number);
      if (session instanceof PlaybackSession) return session.seek(tick);
      throw new Error("Only a replay can seek");
    },

    save(number: number): { replay: Replay; shortcut?: unknown } {
      const session = find(number);
      const shortcut = session instanceof LiveSession ? session.shortcut() : undefined;
      return { replay: session.replay(), shortcut };
    },

    history: (number: number) => find(number).history(),

    inspect: (number: number) => find(number).run,

    close: (number: number) => void sessions.delete(number),
  };
}

export type Simulation = ReturnType<typeof createSimulation>;
