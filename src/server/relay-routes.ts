/** The relay's HTTP addresses: its socket, its health, and its counts. */

import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { HEALTH_PATH, RELAY_FOLDER, RELAY_SERVICE, SOCKET_PATH } from "../shared/online/relay.ts";
import type { Relay } from "./relay.ts";

const COUNTS_PATH = "counts";

/** False if the request is not for the relay. */
export function answerRequest(
  relay: Relay,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  if (isFor(HEALTH_PATH, request)) {
    // Any page may read the answer, so that one which is not allowed can tell its player.
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (!relay.allowsOrigin(request)) sendJson(response, 403, { error: "origin" });
    else sendJson(response, 200, { service: RELAY_SERVICE, redis: relay.redis });
  } else if (isFor(COUNTS_PATH, request) && isFromThisComputer(request)) {
    sendJson(response, 200, { ...relay.report(), ...processUsage() });
  } else {
    return false;
  }
  return true;
}

/** False if the request is not for the relay. */
export function answerUpgrade(
  relay: Relay,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): boolean {
  if (!isFor(SOCKET_PATH, request)) return false;
  // `sid` asks Engine.IO to move a session to this socket, which no device does.
  const isMove = new URL(request.url ?? "", "ws://relay").searchParams.has("sid");
  const refusal = isMove ? 400 : relay.accept(request, socket, head);
  if (refusal) refuseUpgrade(socket, refusal);
  return true;
}

export function refuseUpgrade(socket: Duplex, status: number): void {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  // Node leaves an upgraded socket with no error listener, so a reset would end the process.
  socket.on("error", () => socket.destroy()).end(answer, () => socket.destroy());
}

function isFor(path: string, { url = "" }: IncomingMessage): boolean {
  return url.split("?")[0] === `/${RELAY_FOLDER}${path}`;
}

function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  return socket.remoteAddress === "127.0.0.1" && !headers["x-forwarded-for"];
}

function processUsage() {
  const { user, system } = process.cpuUsage();
  return { processorSeconds: (user + system) / 1e6, memoryBytes: process.memoryUsage.rss() };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(`${JSON.stringify(body)}\n`);
}
