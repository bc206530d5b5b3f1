/** Rounds that are played in Node, by the built command line, for the browser to open. */

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Backup, writeBackup } from "../../../src/shared/formats/backup.ts";
import type { Loaded } from "../../../src/shared/formats/format.ts";
import type { Replay } from "../../../src/shared/formats/replay.ts";
import { DEFAULT_SETTINGS } from "../../../src/shared/formats/settings.ts";
import { createSimulation } from "../../../src/worker/simulation.ts";

const COMMAND = join(import.meta.dirname, "../../../bin/pocket-arcade.js");

export interface Recording {
  /** The replay file. */
  text: string;
  replay: Replay;
}

const demos = new Map<string, Promise<Recording>>();

export async function run(...words: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [COMMAND, ...words])).stdout;
}

export async function withFile<Value>(use: (path: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "pocket-arcade-"));
  return use(join(folder, "replay.json")).finally(() => rm(folder, { recursive: true }));
}

export async function parseReplay(path: string): Promise<Recording> {
  const text = await readFile(path, "utf8");
  const { format: _format, version: _version, checksum: _sum, ...replay } = JSON.parse(text);
  return { text, replay };
}

function unwrap<Value>(loaded: Loaded<Value>): Value {
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.problems));
  return loaded.value;
}

/** The autopilot's round, played once however many tests ask for it. */
export function recordDemo(
  game: string,
  level: number,
  seed: number,
  ...flags: string[]
): Promise<Recording> {
  const words = ["demo", game, "--level", String(level), "--seed", String(seed), ...flags];
  const recording =
    demos.get(words.join(" ")) ??
    withFile(async (path) => {
      await run(...words, "--out", path);
      return parseReplay(path);
    });
  demos.set(words.join(" "), recording);
  return recording;
}

/** What `pocket-arcade replay --json` says of a replay file. */
export function verifyInNode(text: string): Promise<unknown> {
  return withFile(async (path) => {
    await writeFile(path, text);
    return JSON.parse(await run("replay", path, "--json"));
  });
}

/** The state that Node finds at a tick of a replay, and the replay up to there. */
export async function rerunInNode(replay: Replay, tick = replay.ticks) {
  const simulation = createSimulation();
  const { session } = unwrap(await simulation.open({ kind: "watch", replay }));
  simulation.seek(session, tick);
  return { state: simulation.inspect(session).state, replay: simulation.save(session).replay };
}

/** A backup in which that round is a person's own, suspended at `tick`. */
export async function backupSuspendedAt(
  whole: Replay,
  tick: number,
  changes: Partial<Replay> = {},
): Promise<string> {
  const seats = whole.seats.map(() => ({ name: "", computer: false }));
  const replay = { ...(await rerunInNode(whole, tick)).replay, seats, ...changes };
  return backupOf({ rounds: [{ id: "suspended", shelf: "suspended", savedAt: 1, replay }] });
}

export function backupOf(contents: Partial<Backup>): string {
  const nothing = { progress: [], rounds: [], userFiles: [], unreadable: [] };
  return writeBackup({ ...nothing, settings: DEFAULT_SETTINGS, ...contents });
}
