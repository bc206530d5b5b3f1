import { Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { ENEMY_KINDS } from "../model/level.ts";
import { BONUS_KINDS } from "../model/snapshot.ts";
import { tankRulesText as rules, tanksText } from "../text/index.ts";
import { ContestRules } from "./contest/rules.tsx";
import { playerSprite, Sprite } from "./sprite.ts";

const TERRAIN = {
  brick: "meadow-brick",
  steel: "meadow-steel",
  water: "meadow-water",
  trees: "meadow-trees",
  ice: "ice",
  crates: "harbour-brick",
  nets: "harbour-trees",
  lava: "foundry-water",
  steam: "foundry-trees",
  oil: "oil",
} as const;

/** Frames of the bullet sprites. */
const [UP_LEFT, RIGHT, LEFT] = [7, 2, 6];

export function RuleBook() {
  const { enemies, bonuses } = tanksText;
  return (
    <>
      <Legend title={rules.goal}>
        <LegendEntry isWide {...rules.win}>
          <Sprite name="p1-tier1-right" />
          <Sprite name="bullet-player" frame={RIGHT} />
          <Sprite name="explosion-small" frame={2} />
          <Sprite name="basic-left" />
          <Sprite name="fast-left" />
        </LegendEntry>
        <LegendEntry isWide {...rules.lose}>
          <Sprite name="eagle" />
          <Sprite name="meadow-brick" />
          <Sprite name="p1-tier2-right" />
          <Sprite name="bullet-enemy" frame={LEFT} />
          <Sprite name="power-left" />
        </LegendEntry>
      </Legend>
      <ContestRules />
      <Legend title={rules.terrain}>
        {(Object.keys(TERRAIN) as (keyof typeof TERRAIN)[]).map((kind) => (
          <LegendEntry key={kind} {...rules.tiles[kind]}>
            <Sprite name={TERRAIN[kind]} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.enemies}>
        {ENEMY_KINDS.map((kind) => (
          <LegendEntry key={kind} {...enemies[kind]}>
            <Sprite name={`${kind}-down`} />
          </LegendEntry>
        ))}
        <LegendEntry {...rules.carrier}>
          <Sprite name="basic-carrier-down" />
        </LegendEntry>
      </Legend>
      <Legend title={rules.bonuses}>
        {BONUS_KINDS.map((kind) => (
          <LegendEntry key={kind} {...bonuses[kind]}>
            <Sprite name={`bonus-${kind}`} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.tiers}>
        {Object.values(rules.tierNotes).map((note, index) => (
          <LegendEntry key={note} name={rules.tier({ tier: index + 1 })} note={note}>
            <Sprite name={playerSprite(0, index + 1)} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.tactics}>
        <LegendEntry isWide {...rules.cancel}>
          <Sprite name="p1-tier1-right" />
          <Sprite name="bullet-player" frame={RIGHT} />
          <Sprite name="spark" frame={1} />
          <Sprite name="bullet-enemy" frame={LEFT} />
          <Sprite name="basic-left" />
        </LegendEntry>
        <LegendEntry isWide {...rules.ricochet}>
          <Sprite name="bullet-player" frame={UP_LEFT} />
          <Sprite name="armoured-right" />
          <Sprite name="bullet-player" frame={LEFT} />
          <Sprite name="p1-tier3-left" />
        </LegendEntry>
        <LegendEntry isWide {...rules.lend}>
          <Sprite name="p1-tier1-right" />
          <Icon name="heart" />
          <Icon name="right" />
          <Sprite name="p2-tier1-left" />
        </LegendEntry>
      </Legend>
    </>
  );
}
