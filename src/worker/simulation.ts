/** The worker's whole interface. Sessions are known to the caller by number. */

import type { GameId } from "../games/registry.ts";
import type { ActionList } from "../shared/actions.ts";
import { accept } from "../shared/checked.ts";
import type { Loaded } from "../shared/formats/format.ts";
import type { Replay, RoundConfig, RoundInput } from "../shared/formats/replay.ts";
import { hashData } from "../shared/hash.ts";
import { autopilotSeats, type LevelChoice, type RoundRequest } from "../shared/round.ts";
import type { Frame } from "../shared/snapshot.ts";
import { LiveSession, type SavedState } from "./core/live-session.ts";
import { PlaybackSession } from "./core/playback-session.ts";
import { type Save, Session } from "./core/session.ts";
import { findDefinition, loadDefinition } from "./load-game.ts";
import type { OnlineAnswer, OnlineRequest, OnlineSetup, OnlineStatus } from "./online/exchange.ts";
import type { OnlineSession } from "./online/online-session.ts";

export type { OnlineAnswer, OnlineRequest, OnlineStatus, Save };

export type OpenRequest =
  /** `drivesBots`: the bots' code is missing, so the game's autopilot plays in their place. */
  | { kind: "start"; config: RoundConfig; drivesBots?: boolean }
  | { kind: "resume"; replay: Replay; savedState?: unknown; drivesBots?: boolean }
  | { kind: "watch"; replay: Replay };

export interface OpenedSession {
  session: number;
  config: RoundConfig;
  frame: Frame;
}

const NO_INPUT: RoundInput = { ticks: 0, tracks: [] };

/** Loaded on demand, so that a round on one device does not download it. */
const loadOnlineSession = () => import("./online/online-session.ts");

async function openLive(
  request: Exclude<OpenRequest, { kind: "watch" }>,
): Promise<Loaded<Session>> {
  const game = await findDefinition(request.kind === "start" ? request.config : request.replay);
  if (!game.ok) return game;
  const session =
    request.kind === "start"
      ? LiveSession.start(game.value, request.config)
      : LiveSession.resume(
          game.value,
          request.replay,
          request.savedState as SavedState | undefined,
        );
  const { drivesBots = false } = request;
  if (session.ok && autopilotSeats(session.value.config, drivesBots).length > 0) {
    session.value.attachAutopilots(await game.value.loadAutopilot(), drivesBots);
  }
  return session;
}

export function createSimulation() {
  const sessions = new Map<number, Session | OnlineSession>();
  let lastNumber = 0;
  /** Cached because an imported replay is usually watched straight away. */
  let lastVerified: { hash: number; session: PlaybackSession } | undefined;

  async function openPlayback(replay: Replay): Promise<Loaded<PlaybackSession>> {
    if (lastVerified?.hash === hashData(replay)) return accept(lastVerified.session.reopen());
    const game = await findDefinition(replay);
    return game.ok ? PlaybackSession.open(game.value, replay) : game;
  }

  function find(number: number): Session | OnlineSession {
    const session = sessions.get(number);
    if (!session) throw new Error(`Session ${number} is not open`);
    return session;
  }

  function findLocal(number: number): Session {
    const session = find(number);
    if (session instanceof Session) return session;
    throw new Error(`Session ${number} is online`);
  }

  function findOnline(number: number): OnlineSession {
    const session = find(number);
    if (session instanceof Session) throw new Error(`Session ${number} is not online`);
    return session;
  }

  function add(session: Session | OnlineSession, frame: Frame): Loaded<OpenedSession> {
    sessions.set(++lastNumber, session);
    return accept({ session: lastNumber, config: session.config, frame });
  }

  return {
    composeLevel: async (game: GameId, choice: LevelChoice) =>
      (await loadDefinition(game, choice.mode)).composeLevel?.(choice),

    prepare: async (game: GameId, request: RoundRequest) =>
      (await loadDefinition(game, request.mode)).prepare(request),

    /** Re-runs a replay, and gives it back with only the fields that its game knows. */
    async verify(replay: Replay): Promise<Loaded<Save>> {
      const session = await openPlayback(replay);
      if (!session.ok) return session;
      session.value.seek(replay.ticks);
      const save = session.value.save();
      lastVerified = { hash: hashData(save.replay), session: session.value };
      return accept(save);
    },

    /** Plays the input from the first tick. With no input, it gives a round that has not begun. */
    async rebuild(config: RoundConfig, input: RoundInput = NO_INPUT): Promise<Loaded<Save>> {
      const game = await findDefinition(config);
      const session = game.ok ? LiveSession.rebuild(game.value, config, input) : game;
      return session.ok ? accept(session.value.save()) : session;
    },

    async open(request: OpenRequest): Promise<Loaded<OpenedSession>> {
      const session = await (request.kind === "watch"
        ? openPlayback(request.replay)
        : openLive(request));
      return session.ok ? add(session.value, session.value.currentFrame()) : session;
    },

    /** Checks a config that came from another device, and downloads all that its round needs. */
    async loadOnline(config: RoundConfig): Promise<Loaded<RoundConfig>> {
      const game = await findDefinition(config);
      if (!game.ok) return game;
      await Promise.all([loadOnlineSession(), game.value.loadAutopilot()]);
      const session = LiveSession.start(game.value, config);
      return session.ok ? accept(session.value.config) : session;
    },

    async openOnline(setup: OnlineSetup): Promise<Loaded<OpenedSession>> {
      const game = await findDefinition(setup.config);
      if (!game.ok) return game;
      const { OnlineSession } = await loadOnlineSession();
      const session = OnlineSession.open(game.value, setup, await game.value.loadAutopilot());
      return session.ok ? add(session.value, session.value.takeFrame()) : session;
    },

    exchange: (number: number, request: OnlineRequest) => findOnline(number).exchange(request),

    /** As `exchange`, with the frame to show. */
    advanceOnline(number: number, request: OnlineRequest) {
      const session = findOnline(number);
      return { ...session.exchange(request), frame: session.takeFrame() };
    },

    desyncs: (number: number) => findOnline(number).desyncs,

    advance: (number: number, ticks: number, actions: readonly ActionList[]) =>
      findLocal(number).advance(ticks, actions),

    seek(number: number, tick: number): Frame {
      const session = find(number);
      if (session instanceof PlaybackSession) return session.seek(tick);
      throw new Error("Only a replay can seek");
    },

    save: (number: number) => find(number).save(),

    restartPoints: (number: number) => findLocal(number).restartPoints(),

    history: (number: number) => findLocal(number).history(),

    inspect: (number: number) => find(number).run,

    close: (number: number) => void sessions.delete(number),
  };
}

export type Simulation = ReturnType<typeof createSimulation>;
