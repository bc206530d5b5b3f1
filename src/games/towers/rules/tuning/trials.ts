/** Works a trial's restriction into the tuning, so that the rules need not know of it. */

import type { Trial } from "../../model/trials.ts";
import type { Tuning } from "../../model/tuning/tuning.ts";
import { only } from "./records.ts";

/** Seconds. */
const BRIEF_REST = 2;

export function withTrial(tuning: Tuning, trial: Trial): Tuning {
  return {
    ...tuning,
    healthFactor: tuning.healthFactor * trial.health,
    ...changesOf(tuning, trial),
  };
}

function changesOf({ towers, moneyFactor }: Tuning, trial: Trial): Partial<Tuning> {
  switch (trial.rule) {
    case "only":
      return { towers: only(towers, (kind) => trial.kinds.includes(kind)) };
    case "without":
      return { towers: only(towers, (kind) => !trial.kinds.includes(kind)) };
    case "few-towers":
      return { maxTowers: trial.count };
    case "low-tier":
      return { maxTier: trial.tier };
    case "no-abilities":
      return { abilities: {} };
    case "no-rest":
      return { rest: BRIEF_REST };
    case "one-purse":
      return { moneyFactor: moneyFactor * trial.times, isUnpaid: true, earlyPay: 0 };
    case "one-heart":
      return {};
  }
}
