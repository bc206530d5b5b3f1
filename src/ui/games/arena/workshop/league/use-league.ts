import { useEffect, useRef, useState } from "preact/hooks";
import { type PlayedFixture, playLeague } from "../../../../../main/bots/league.ts";
import {
  entrantOf,
  type LeagueRecord,
  writeLeague,
} from "../../../../../main/bots/league-record.ts";
import { WorkerLine } from "../../../../../main/bots/worker-line.ts";
import { type Cause, causeOf } from "../../../../../main/failure.ts";
import { keepAwake } from "../../../../../main/platform/comforts.ts";
import { randomSeed } from "../../../../../main/round/terms.ts";
import { simulation } from "../../../../../main/simulation/client.ts";
import { saveWork } from "../../../../../main/storage/works.ts";
import { fixtures, LEAGUE_ROUNDS } from "../../../../../shared/games/arena/league.ts";
import { clamp } from "../../../../../shared/numbers.ts";
import type { Bot } from "../roster.ts";

/** One core is left for the page and the rules. */
const LANES = clamp((navigator.hardwareConcurrency || 2) - 1, 1, 3);

/** Runs a league while its page is open. The table before it stands until it is complete. */
export function useLeague() {
  const [running, setRunning] = useState<{ record: LeagueRecord; total: number } | null>(null);
  const [cause, setCause] = useState<Cause | null>(null);
  const control = useRef<AbortController>(null);
  const cancel = () => control.current?.abort();
  useEffect(() => cancel, []);

  async function start(bots: readonly Bot[]): Promise<void> {
    control.current = new AbortController();
    const list = fixtures(bots.length, LEAGUE_ROUNDS, randomSeed());
    let record: LeagueRecord = { playedAt: Date.now(), entrants: bots.map(entrantOf), played: [] };
    const show = (...more: PlayedFixture[]) => {
      record = { ...record, played: [...record.played, ...more] };
      setRunning({ record, total: list.length });
    };
    setCause(null);
    show();
    const letSleep = keepAwake();
    try {
      const played = await playLeague({
        entrants: bots,
        fixtures: list,
        rules: simulation(),
        lines: Array.from({ length: LANES }, () => new WorkerLine()),
        signal: control.current.signal,
        onPlayed: show,
      });
      if (played) await saveWork(writeLeague({ ...record, played }));
    } catch (error) {
      cancel();
      setCause(causeOf(error));
    }
    letSleep();
    setRunning(null);
  }
  return { running, cause, start, cancel };
}
