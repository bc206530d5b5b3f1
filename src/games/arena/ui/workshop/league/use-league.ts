import { useEffect, useRef, useState } from "preact/hooks";
import { type Cause, causeOf } from "../../../../../main/failure.ts";
import { keepAwake } from "../../../../../main/platform/device-features.ts";
import { simulation } from "../../../../../main/simulation/client.ts";
import { refreshUserFiles, saveUserFile } from "../../../../../main/storage/user-files.ts";
import { clamp } from "../../../../../shared/numbers.ts";
import { type PlayedFixture, playLeague } from "../../../host/league.ts";
import { type LeagueRecord, writeLeague } from "../../../host/league-record.ts";
import { WorkerChannel } from "../../../host/worker-channel.ts";
import type { Bot } from "../roster.ts";
import {
  type ActiveLeague,
  dropUnfinished,
  fixturesLeft,
  newLeague,
  saveUnfinished,
} from "./unfinished.ts";

/** One core is left for the page and the rules. */
const PARALLEL_MATCHES = clamp((navigator.hardwareConcurrency || 2) - 1, 1, 3);

interface Running {
  record: LeagueRecord;
  total: number;
  /** Until the first result, before which the sandbox may have to download. */
  isLoading: boolean;
}

/** Runs a league while its page is open. The previous table is replaced only on completion. */
export function useLeague() {
  const [running, setRunning] = useState<Running | null>(null);
  const [cause, setCause] = useState<Cause | null>(null);
  const control = useRef<AbortController>(null);
  const stop = () => control.current?.abort();
  useEffect(() => stop, []);

  async function resume(league: ActiveLeague): Promise<void> {
    control.current = new AbortController();
    const { signal } = control.current;
    let { record } = league;
    const show = (...more: PlayedFixture[]) => {
      if (signal.aborted) return;
      record = { ...record, played: [...record.played, ...more] };
      saveUnfinished(record);
      setRunning({ record, total: league.fixtures.length, isLoading: more.length === 0 });
    };
    setCause(null);
    show();
    const letSleep = keepAwake();
    try {
      const played = await playLeague({
        entrants: league.bots,
        fixtures: fixturesLeft(league),
        rules: simulation(),
        channels: Array.from({ length: PARALLEL_MATCHES }, () => new WorkerChannel()),
        signal,
        onPlayed: show,
      });
      if (played) {
        await saveUserFile(
          writeLeague({ ...record, played: [...league.record.played, ...played] }),
        );
        await dropUnfinished();
      }
    } catch (error) {
      stop();
      setCause(causeOf(error));
    }
    letSleep();
    // The page offers to continue from what is stored.
    await refreshUserFiles();
    setRunning(null);
  }

  const start = (bots: readonly Bot[]) => resume(newLeague(bots));
  return { running, cause, start, resume, stop };
}
