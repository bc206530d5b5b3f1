import "./rules.css";
import building from "../../../../generated/icons/building.json";
import { settings } from "../../../main/storage/settings.ts";
import { labelsOf } from "../../../ui/game-labels.ts";
import { useKeyLabels } from "../../../ui/hooks/use-key-labels.ts";
import { type AnyIcon, Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { ENDLESS } from "../info.ts";
import { ABILITY_UNLOCKS, TOWER_UNLOCKS } from "../model/campaign.ts";
import {
  ABILITIES,
  BOSSES,
  ENEMY_KINDS,
  isBoss,
  SPECIALISATIONS,
  TOWER_KINDS,
  type TowerKind,
} from "../model/kinds.ts";
import { towersText } from "../text/index.ts";
import { CardFigures } from "./notes/card.tsx";
import { ENEMY_LEGEND } from "./notes/figures.ts";
import { Sprite, towerSprite } from "./sprite.ts";

type IconEntry = [AnyIcon, { name: string; note: string }];

export function Rules() {
  const { rules, enemies, abilities, actNames, obstacle, pages } = towersText;
  const key = useKeyLabels()(settings.value.keys["p1-boost"][0] ?? "");
  const tactics: IconEntry[] = [
    [building.upgrade, rules.upgrade],
    ["fire", rules.target],
    [building.coin, obstacle],
    ["warning", rules.barriers],
    ["fast", rules.early],
    [building.plan, rules.plan],
    ["people", rules.party],
    ["keyboard", { name: rules.byKeys.name, note: rules.byKeys.note({ key }) }],
  ];
  const campaign: IconEntry[] = [
    ["heart", rules.acts],
    ["retry", rules.retry],
    ["trophy", rules.trials],
    ["shield", { name: pages.armoury, note: rules.armoury }],
    [
      building.endless,
      { name: labelsOf("towers").modes[ENDLESS]?.name ?? "", note: rules.endless },
    ],
  ];
  return (
    <>
      <Goal />
      <Legend title={rules.towers}>{TOWER_KINDS.map(towerEntry)}</Legend>
      <Legend title={rules.abilities}>
        {ABILITIES.map((ability) => (
          <LegendEntry key={ability} {...abilities[ability]} more={since(ABILITY_UNLOCKS[ability])}>
            <Sprite name={`icon-${ability}`} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.enemies}>
        <LegendEntry {...rules.inspect} more={<CardFigures figures={ENEMY_LEGEND} />}>
          <Icon name="hand" />
        </LegendEntry>
        {ENEMY_KINDS.filter((kind) => !isBoss(kind)).map((kind) => (
          <LegendEntry key={kind} {...enemies[kind]}>
            <Sprite name={`icon-enemy-${kind}`} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.bosses}>
        {BOSSES.map((kind, act) => (
          <LegendEntry key={kind} {...enemies[kind]} more={aside(actNames[act + 1])}>
            <Sprite name={`icon-enemy-${kind}`} />
          </LegendEntry>
        ))}
        {iconEntry(["skull", rules.returning])}
      </Legend>
      <Legend title={rules.tactics}>{tactics.map(iconEntry)}</Legend>
      <Legend title={rules.campaign}>{campaign.map(iconEntry)}</Legend>
    </>
  );
}

function Goal() {
  const { rules } = towersText;
  return (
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
      <LegendEntry isWide {...rules.cast}>
        <Icon name="hand" />
        <Sprite name="icon-barrage" />
        <Icon name="right" />
        <Sprite name="icon-enemy-swarm" />
      </LegendEntry>
    </Legend>
  );
}

function towerEntry(kind: TowerKind) {
  const specialisations = SPECIALISATIONS[kind].map((specialisation) => (
    <span key={specialisation} class="specialisation">
      <Sprite name={`icon-${specialisation}`} />
      <strong>{towersText.specialisations[specialisation].name}</strong>
      <small>{towersText.specialisations[specialisation].note}</small>
    </span>
  ));
  const more = [since(TOWER_UNLOCKS[kind]), specialisations];
  return (
    <LegendEntry key={kind} isWide {...towersText.towers[kind]} more={more}>
      {[1, 2, 3].map((tier) => (
        <Sprite key={tier} name={towerSprite({ kind, tier, branch: 0 })} />
      ))}
    </LegendEntry>
  );
}

function iconEntry([icon, text]: IconEntry) {
  return (
    <LegendEntry key={text.name} {...text}>
      <Icon name={icon} />
    </LegendEntry>
  );
}

function since(level: number) {
  return level > 1 && aside(towersText.rules.fromLevel({ level }));
}

function aside(words?: string) {
  return <small class="first-met">{words}</small>;
}
