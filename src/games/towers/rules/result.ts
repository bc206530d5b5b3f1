import type { RoundResult } from "../../../shared/round.ts";
import { rankByScore } from "../../../shared/standings.ts";
import { ENDLESS, MEDALS, TRIAL } from "../info.ts";
import { closesAct, opensAct } from "../model/campaign.ts";
import { MEDAL_HEARTS, MEDAL_WAVES } from "../model/medals.ts";
import type { TowerDetails } from "../model/snapshot.ts";
import { restartPoints } from "./checkpoints.ts";
import { sharesOf } from "./ledger.ts";
import type { TowerState } from "./state.ts";

/**
 * Hearts score only once the level is won. `run` includes the score carried over. A retry from a
 * wave adds nothing to it, since each one clears the road for free.
 */
export function pointsOf({ setup, ledger, hearts, outcome }: TowerState): TowerDetails["points"] {
  const { perCoin, heart } = setup.tuning.points;
  const [kills, early] = [ledger.earned.kills * perCoin, ledger.earned.early * perCoin];
  const kept = outcome === "won" ? hearts * heart : 0;
  const added = setup.checkpoint ? 0 : kills + early + kept;
  return { kills, early, hearts: kept, run: setup.carry.score + added };
}

export function result(state: TowerState): RoundResult<TowerDetails> | null {
  const { outcome, ending, hearts, ledger, wave } = state;
  if (!outcome || ending > 0) return null;
  const points = pointsOf(state);
  const { start, checkpoint } = restartPoints(state);
  const partWay = outcome === "lost" ? checkpoint : null;
  const { kills, barrages } = ledger;
  const isWhole = isWholeRun(state);
  return {
    outcome,
    score: points.kills + points.early + points.hearts,
    standings: rankByScore(sharesOf(ledger, points)),
    medals: medalsOf(state),
    carry: { hearts, score: points.run, ...(isWhole && { isWhole }) },
    ...(isWhole && closesAct(state.setup.level) && { highest: { act: points.run } }),
    retry: { changes: partWay ?? start, isPartWay: partWay !== null },
    details: { kills, waves: wave, hearts, points, towers: reportsOf(state), barrages },
  };
}

function isWholeRun({ setup: { mode, level, carry, checkpoint }, outcome }: TowerState): boolean {
  return outcome === "won" && !mode && !checkpoint && (opensAct(level) || carry.isWhole === true);
}

function medalsOf({ setup, outcome, hearts, wave }: TowerState): string[] {
  if (setup.checkpoint) return [];
  if (setup.mode === TRIAL) return outcome === "won" ? [TRIAL] : [];
  return MEDALS.filter((medal) =>
    setup.mode === ENDLESS ? wave >= MEDAL_WAVES[medal] : hearts >= MEDAL_HEARTS[medal],
  );
}

function reportsOf({ ledger, towers }: TowerState): TowerDetails["towers"] {
  return ledger.reports.map((report, index) => ({
    ...report,
    delay: Math.round(report.delay),
    aid: Math.round(report.aid),
    isSold: !towers.some((tower) => tower.report === index),
  }));
}
