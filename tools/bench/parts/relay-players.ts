/** Two-player rooms that send what real ones do, and time each message from sender to receiver. */

import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { EVENT, RELAY_FOLDER, SOCKET_PATH } from "../../../src/shared/online/relay.ts";
import { CODE_LENGTH, roomCodeFrom } from "../../../src/shared/online/room-code.ts";

const PACKETS_PER_SECOND = 25;
const PACKET_LENGTH = 40;
const PRESENCE_BYTES = 200;
/** After a stall the players catch up in batches, and read between them. */
const LONGEST_BATCH_MS = 10;

export interface Player {
  socket: Socket;
  id: string;
}

/** `relays` are the addresses that the two players connect to. */
export async function openRoom(number: number, relays: readonly string[]): Promise<Player[]> {
  const room = roomCodeFrom(randomBytes(CODE_LENGTH));
  // As from a proxy, so that each room has the limits of its own address.
  const extraHeaders = { "x-forwarded-for": `10.0.${number >> 8}.${number & 255}` };
  const players = await Promise.all(
    relays.map((relay) => {
      const socket = io(relay, {
        path: `/${RELAY_FOLDER}${SOCKET_PATH}`,
        addTrailingSlash: false,
        transports: ["websocket"],
        query: { room },
        auth: { secret: randomBytes(16).toString("hex"), intent: "return", tab: "" },
        extraHeaders,
        forceNew: true,
        reconnection: false,
      });
      return new Promise<Player>((resolve, reject) => {
        socket.on(EVENT.welcome, (id) => resolve({ socket, id }));
        for (const event of [EVENT.refusal, "connect_error"]) socket.on(event, reject);
      });
    }),
  );
  const audience = players.map(({ id }) => id);
  for (const { socket } of players) socket.emit(EVENT.audience, audience);
  return players;
}

/** The players take turns, evenly spread. Returns how many were sent, and the delay of each that came. */
export async function play(players: readonly Player[], seconds: number) {
  const delays: number[] = [];
  const startedAt = performance.now();
  for (const { socket } of players) {
    socket.on(EVENT.message, (_, payload) => {
      const sentAt = Number(payload.text ?? payload);
      if (sentAt >= startedAt) delays.push(performance.now() - sentAt);
    });
  }
  const stamp = (length: number) => `${performance.now()}`.padEnd(length);
  const turnsPerMs = (players.length * PACKETS_PER_SECOND) / 1000;
  let sent = 0;
  for (let turn = 0; performance.now() - startedAt < seconds * 1000; await delay(1)) {
    const due = Math.min(performance.now() - startedAt, seconds * 1000) * turnsPerMs;
    for (const last = Math.min(due, turn + LONGEST_BATCH_MS * turnsPerMs); turn < last; turn++) {
      const index = turn % players.length;
      const { socket } = players[index] as Player;
      socket.emit(EVENT.broadcast, stamp(PACKET_LENGTH));
      sent++;
      if ((Math.floor(turn / players.length) + index) % PACKETS_PER_SECOND > 0) continue;
      socket.emit(EVENT.announce, { text: stamp(PRESENCE_BYTES - '{"text":""}'.length) });
      socket.emit(EVENT.ping, () => undefined);
      sent++;
    }
  }
  for (let waited = 0; delays.length < sent && waited < 5000; waited += 10) await delay(10);
  for (const { socket } of players) socket.off(EVENT.message);
  const planned = players.length * (PACKETS_PER_SECOND + 1) * seconds;
  return { planned, sent, delays };
}
