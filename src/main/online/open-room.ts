/** Opens a room in the browser: its link, its timer, and what it needs of this device. */

import type { Intent } from "../../shared/online/relay.ts";
import { CODE_LENGTH, roomCodeFrom } from "../../shared/online/room-code.ts";
import type { Role } from "../../shared/online/room-messages.ts";
import { latestDevice } from "../input/device.ts";
import { Observable } from "../observable.ts";
import { type RoomInspection, roomInspector } from "../round/inspect.ts";
import { settings } from "../storage/settings.ts";
import { withDirectConnections } from "./direct/direct-link.ts";
import type { Plan } from "./next-round.ts";
import { openRelayLink } from "./relay-link.ts";
import { Room, seatsOwnedBy } from "./room.ts";
import type { RoomDevice, RoomMemory } from "./room-device.ts";
import { deviceSecret, readRoomMemory, writeRoomMemory } from "./room-memory.ts";
import { loadPacked, prepareDraft, type RoomHooks } from "./room-rounds.ts";

/** Milliseconds. */
const UPDATE_INTERVAL = 100;

const STRANGER = { self: "", role: "player", people: 1, state: null } as const;

/** It shows this device's address to others, so it is off again in each room. */
export const allowsDirect = new Observable(false);
/** The members to which packets are going directly. */
export const directPeers = new Observable<readonly string[]>([]);

export function hostRoom(plan: Plan, seatCount: number, hooks: RoomHooks): Room {
  const code = roomCodeFrom(crypto.getRandomValues(new Uint32Array(CODE_LENGTH)));
  return open({ ...STRANGER, code, plan, configs: {} }, "open", hooks, seatCount);
}

/** A device that has been in the room returns to its seats, and without a `role` to its old one. */
export function joinRoom(code: string, role: Role | undefined, hooks: RoomHooks): Room {
  const remembered = readRoomMemory();
  const isReturning = remembered?.code === code;
  const memory = isReturning ? remembered : { ...STRANGER, code, configs: {} };
  return open({ ...memory, role: role ?? memory.role }, isReturning ? "return" : "join", hooks);
}

function open(memory: RoomMemory, intent: Intent, hooks: RoomHooks, seatCount?: number): Room {
  const { code } = memory;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let isPageHidden = false;
  const device: RoomDevice = {
    now: () => performance.now(),
    profile: () => ({
      build: SIMULATION_BUILD,
      names: settings.value.players.map(({ nickname }) => nickname),
      input: latestDevice(),
      gameSpeed: settings.value.gameSpeed,
      isAway: document.hidden || isPageHidden,
    }),
    prepare: (draft) => prepareDraft(draft, hooks),
    load: (packed) => loadPacked(packed, hooks),
    remember: (latest) => writeRoomMemory(code, latest),
    onClose: () => lifetime.abort(),
  };
  allowsDirect.set(false);
  directPeers.set([]);
  const relayLink = openRelayLink({ code, intent, secret: deviceSecret() });
  const link = withDirectConnections(relayLink, allowsDirect);
  link.directPeers.subscribe((peers) => directPeers.set(peers));
  const room = new Room(link, device, memory, seatCount);

  const timer = setInterval(() => room.update(), UPDATE_INTERVAL);
  document.addEventListener("visibilitychange", () => room.update(), { signal });
  for (const type of ["pagehide", "pageshow"]) {
    const update = () => {
      isPageHidden = type === "pagehide";
      room.update();
    };
    addEventListener(type, update, { signal });
  }
  signal.addEventListener("abort", () => clearInterval(timer));
  roomInspector.read = () => (signal.aborted ? null : inspectRoom(room));
  return room;
}

/** During a round, the seats are that round's and not the next one's. */
function inspectRoom({ view, counters, round }: Room): RoomInspection | null {
  const { code, entry, members } = view.value;
  if (entry.name !== "admitted") return null;
  return {
    code,
    members: members.map(({ id, name, seats: next, connection }) => {
      const seats = round ? seatsOwnedBy(round, id) : next;
      return { name, seats, connected: connection !== "lost" };
    }),
    ...counters,
  };
}
