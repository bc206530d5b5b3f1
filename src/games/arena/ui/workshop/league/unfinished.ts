/** A league is saved after each match, so that it can go on after a reload or a visit elsewhere. */

import { autosaveUserFile, deleteUserFile } from "../../../../../main/storage/user-files.ts";
import type { UserFile } from "../../../../../shared/formats/user-file.ts";
import {
  changeOf,
  entrantOf,
  type LeagueRecord,
  readLeague,
  writeLeague,
} from "../../../host/league-record.ts";
import { type Fixture, fixtures, LEAGUE_ROUNDS } from "../../../model/league.ts";
import type { Bot } from "../roster.ts";

const UNFINISHED = "league-unfinished";

export interface ActiveLeague {
  record: LeagueRecord;
  bots: readonly Bot[];
  fixtures: readonly Fixture[];
}

/** The start time is the seed, so the fixtures can be rebuilt from the record. */
function activeLeague(record: LeagueRecord, bots: readonly Bot[]): ActiveLeague {
  return { record, bots, fixtures: fixtures(bots.length, LEAGUE_ROUNDS, record.playedAt) };
}

export function newLeague(bots: readonly Bot[]): ActiveLeague {
  return activeLeague({ playedAt: Date.now(), entrants: bots.map(entrantOf), played: [] }, bots);
}

export function fixturesLeft({ record, fixtures }: ActiveLeague): Fixture[] {
  const keyOf = ({ sides, seed }: Fixture) => [...sides, seed].join();
  const played = new Set(record.played.map(keyOf));
  return fixtures.filter((fixture) => !played.has(keyOf(fixture)));
}

export function saveUnfinished(record: LeagueRecord): void {
  autosaveUserFile({ ...writeLeague(record), id: UNFINISHED, kind: UNFINISHED });
}

export function dropUnfinished(): Promise<void> {
  return deleteUserFile(UNFINISHED);
}

/** Drops the results of edited bots. Returns undefined if an entrant was deleted. */
export function findUnfinished(userFiles: readonly UserFile[], all: readonly Bot[]) {
  const record = readLeague(userFiles.find(({ id }) => id === UNFINISHED)?.text);
  const bots = record?.entrants.flatMap(({ id }) => all.find((bot) => bot.id === id) ?? []) ?? [];
  if (bots.length !== record?.entrants.length) return undefined;
  const changes = record.entrants.map((entrant) => changeOf(entrant, all));
  const played = record.played.filter(({ sides }) => sides.every((side) => !changes[side]));
  return activeLeague({ ...record, entrants: bots.map(entrantOf), played }, bots);
}
