import { formatList } from "../../../shared/text/formats.ts";
import type { TowerKind } from "../model/kinds.ts";
import { trialOf } from "../model/trials.ts";
import { towersText } from "../text/index.ts";

/** The restriction of a level's trial, as a sentence. */
export function trialNote(level: number): string {
  const trial = trialOf(level);
  const { trials } = towersText;
  switch (trial?.rule) {
    case "only":
    case "without":
      return trials[trial.rule]({ names: formatList(trial.kinds.map(nameOf)) });
    case "few-towers":
      return trials.fewTowers({ count: trial.count });
    case "low-tier":
      return trials.lowTier({ tier: trial.tier });
    case "no-abilities":
      return trials.noAbilities;
    case "one-heart":
      return trials.oneHeart;
    case "no-rest":
      return trials.noRest;
    case "one-purse":
      return trials.onePurse;
    case undefined:
      return "";
  }
}

function nameOf(kind: TowerKind): string {
  return towersText.towers[kind].name;
}
