/**
 * Loads the built `serve` with two-player rooms, over loopback. The players run in this process, on
 * the same computer, so a delay includes their own sending and receiving.
 */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { findRedis } from "../../find-servers.js";
import { freePort, spawnRedis } from "../../local-servers.ts";
import { percentile, printRow, report } from "./figures.ts";
import { openRoom, type Player, play } from "./relay-players.ts";

const TARGET = { rooms: 300, delayMs: 20 };
const WARM_UP_SECONDS = 2;

interface Load {
  rooms: number;
  seconds: number;
}

interface Layout {
  name: string;
  processes: number;
  /** Which process each of a room's two players connects to. */
  place(room: number): number[];
}

const ALONE: Layout = { name: "One process", processes: 1, place: () => [0, 0] };
const THROUGH_REDIS: Layout[] = [
  { name: "Two processes, hashed by room", processes: 2, place: (room) => [room % 2, room % 2] },
  { name: "Two processes, every room split", processes: 2, place: () => [0, 1] },
];

/** Prints its rows. `npm run build` must come first. */
export async function measureRelayLoad({ rooms = TARGET.rooms, seconds = 10 } = {}): Promise<void> {
  await measure(ALONE, { rooms, seconds });
  if (!findRedis()) {
    console.log("Two processes: not measured, as there is no Valkey or Redis 7");
    return;
  }
  for (const layout of THROUGH_REDIS) await measure(layout, { rooms, seconds });
}

async function measure(layout: Layout, { rooms, seconds }: Load): Promise<void> {
  const children: ChildProcess[] = [];
  const players: Player[] = [];
  try {
    const relays = await startRelays(layout.processes, children);
    for (let room = 0; room < rooms; room++) {
      const addresses = layout.place(room).map((index) => `${relays[index]}`);
      players.push(...(await openRoom(room, addresses)));
    }
    await play(players, WARM_UP_SECONDS);
    const before = await usageOf(relays);
    const { planned, sent, delays } = await play(players, seconds);
    const after = await usageOf(relays);

    console.log(`${layout.name}: ${rooms} rooms, ${Math.round(sent / seconds)} messages a second`);
    const [p50 = 0, p99 = 0] = [0.5, 0.99].map((share) => percentile(delays, share));
    const delivered = `${((100 * delays.length) / sent).toFixed(2)}% of ${sent}`;
    const delay = `p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
    report(
      "Load offered",
      `${((100 * sent) / planned).toFixed(1)}%`,
      "99%",
      sent >= 0.99 * planned,
    );
    report("Delivered", delivered, "all", delays.length === sent);
    if (layout === ALONE) report("Delay", delay, `${TARGET.delayMs} ms`, p99 <= TARGET.delayMs);
    else printRow("Delay", delay);
    const used = after.processorSeconds - before.processorSeconds;
    const perMessage = `${((1e6 * used) / sent).toFixed(0)} µs a message`;
    printRow(
      "Relay's processor time",
      `${((100 * used) / seconds).toFixed(0)}% of a core, ${perMessage}`,
    );
    printRow("Relay's memory", `${(after.memoryBytes / 1e6).toFixed(0)} MB`);
  } finally {
    for (const { socket } of players) socket.disconnect();
    for (const child of children.reverse()) if (child.kill()) await once(child, "exit");
  }
}

/** Adds what it starts to `children`, and returns the relays' addresses. */
async function startRelays(count: number, children: ChildProcess[]): Promise<string[]> {
  const env = { ...process.env, REDIS_URL: "" };
  if (count > 1) {
    const port = await freePort();
    children.push(await spawnRedis(port));
    env.REDIS_URL = `redis://127.0.0.1:${port}`;
  }
  const words = ["bin/pocket-arcade.js", "serve", "--port", "0", "--trust-proxy"];
  return Promise.all(
    Array.from({ length: count }, async () => {
      const child = spawn(process.execPath, words, { env, stdio: ["ignore", "pipe", "inherit"] });
      children.push(child);
      const firstLine = once(createInterface(child.stdout), "line");
      const [line] = await Promise.race([firstLine, once(child, "exit")]);
      const port = /localhost:(\d+)/.exec(line)?.[1];
      if (!port) throw new Error("The relay did not start.");
      return `http://127.0.0.1:${port}`;
    }),
  );
}

/** Summed over the relay's processes. Redis's own is not counted. */
async function usageOf(relays: readonly string[]) {
  const usage = { processorSeconds: 0, memoryBytes: 0 };
  for (const relay of relays) {
    const counts = await (await fetch(`${relay}/relay/counts`)).json();
    usage.processorSeconds += counts.processorSeconds;
    usage.memoryBytes += counts.memoryBytes;
  }
  return usage;
}
