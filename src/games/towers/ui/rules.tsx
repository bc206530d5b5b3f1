import { Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { ENEMY_KINDS, TOWER_KINDS } from "../model/kinds.ts";
import { towersText } from "../text/index.ts";
import { Sprite, towerSprite } from "./sprite.ts";

const TACTICS = {
  upgrade: "upgrade",
  target: "fire",
  early: "fast",
  plan: "plan",
  party: "people",
  keys: "keyboard",
} as const;

export function Rules() {
  const { rules, towers, enemies } = towersText;
  return (
    <>
      <Legend title={rules.goal}>
        <LegendEntry isWide zoom={2} {...rules.defend}>
          <Sprite name="icon-enemy-tanker" />
          <Sprite name="icon-enemy-normal" />
          <Icon name="right" />
          <Sprite name="castle" />
        </LegendEntry>
        <LegendEntry isWide {...rules.build}>
          <Icon name="hand" />
          <Sprite name="icon-normal-1" />
          <Sprite name="pasture-road-sample" />
        </LegendEntry>
      </Legend>
      <Legend title={rules.towers}>
        {TOWER_KINDS.map((kind) => (
          <LegendEntry key={kind} isWide {...towers[kind]}>
            {[1, 2, 3].map((tier) => (
              <Sprite key={tier} name={towerSprite(kind, tier)} />
            ))}
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.enemies}>
        {ENEMY_KINDS.map((kind) => (
          <LegendEntry key={kind} {...enemies[kind]}>
            <Sprite name={`icon-enemy-${kind}`} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.tactics}>
        {(Object.keys(TACTICS) as (keyof typeof TACTICS)[]).map((tactic) => (
          <LegendEntry key={tactic} {...rules[tactic]}>
            <Icon name={TACTICS[tactic]} />
          </LegendEntry>
        ))}
      </Legend>
    </>
  );
}
