/**
 * The rounds in tests/games/<id>/fixtures. Each version of a game's rules has an archive:
 * gzipped JSON with one round to a line. A replay file in that folder counts as a round too.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { RoundResult } from "../src/shared/round.ts";

const folderOf = (game: string) => new URL(`../tests/games/${game}/fixtures/`, import.meta.url);

export interface PinnedRound {
  name: string;
  /** The document of a replay file, as the recording version wrote it. */
  replay: unknown;
  /** The whole result, of which a replay holds only the outcome and score. Null if unfinished. */
  result?: RoundResult | null;
}

export function pinnedRounds(game: string): PinnedRound[] {
  if (!existsSync(folderOf(game))) return [];
  return readdirSync(folderOf(game))
    .filter((name) => name.startsWith(`${game}-rules-`))
    .flatMap((name) => {
      const file = new URL(name, folderOf(game));
      if (name.endsWith(".jsonl.gz")) return readArchive(file);
      return [{ name, replay: JSON.parse(readFileSync(file, "utf8")) }];
    });
}

/** Adds a round, unless its name is taken: a pinned round is never replaced. */
export function pinRound(game: string, rules: number, round: PinnedRound): boolean {
  const file = new URL(`${game}-rules-${rules}.jsonl.gz`, folderOf(game));
  const rounds = existsSync(file) ? readArchive(file) : [];
  if (rounds.some(({ name }) => name === round.name)) return false;
  const lines = [...rounds, round].map((each) => `${JSON.stringify(each)}\n`);
  mkdirSync(folderOf(game), { recursive: true });
  writeFileSync(file, gzipSync(lines.join(""), { level: 9 }));
  return true;
}

function readArchive(file: URL): PinnedRound[] {
  const lines = gunzipSync(readFileSync(file)).toString().trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}
