import { appText } from "../../../../shared/text/catalogue.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../../ui/parts/legend.tsx";
import { tankRulesText } from "../../text/index.ts";
import { Sprite } from "../sprite.ts";

/** A frame of the bullet's sprite. */
const RIGHT = 2;

export function ContestRules() {
  const { versus, teams } = tankRulesText;
  return (
    <>
      <Legend title={appText.games.tanks.modes.versus.name}>
        <LegendEntry isWide {...versus.last}>
          <Sprite name="p1-tier1-right" />
          <Sprite name="bullet-player" frame={RIGHT} />
          <Sprite name="p2-tier1-down" />
          <Sprite name="explosion-small" frame={2} />
          <Sprite name="p3-tier1-left" />
        </LegendEntry>
        <LegendEntry isWide {...versus.walls}>
          <Sprite name="meadow-rampart" />
          <Sprite name="hazard" />
          <Sprite name="p4-tier1-right" />
          <Icon name="right" />
        </LegendEntry>
        <LegendEntry isWide {...versus.mortar} zoom={2}>
          <Sprite name="sight" frame={1} />
          <Icon name="right" />
          <Sprite name="p1-tier1-left" />
          <Sprite name="stun" />
        </LegendEntry>
        <LegendEntry isWide {...versus.repair}>
          <Sprite name="bonus-tank" />
          <Icon name="plus" />
          <Sprite name="pip" />
        </LegendEntry>
      </Legend>
      <Legend title={appText.games.tanks.modes.teams.name}>
        <LegendEntry isWide {...teams.sides} zoom={2}>
          <Sprite name="eagle" />
          <Sprite name="team-plate" />
          <Sprite name="spark" frame={1} />
          <Sprite name="team-plate" frame={1} />
          <Sprite name="eagle-black" />
        </LegendEntry>
        <LegendEntry isWide {...teams.eagle}>
          <Sprite name="p1-tier1-right" />
          <Sprite name="bullet-player" frame={RIGHT} />
          <Sprite name="eagle-black" />
          <Sprite name="pip" />
          <Sprite name="pip" />
          <Sprite name="pip" frame={1} />
        </LegendEntry>
        <LegendEntry isWide {...teams.clock}>
          <Icon name="clock" />
          <Sprite name="meadow-brick" />
          <Sprite name="explosion-small" frame={2} />
          <Sprite name="eagle" />
        </LegendEntry>
        <LegendEntry isWide {...teams.alone}>
          <Sprite name="p1-tier1-right" />
          <Sprite name="p3-tier1-right" />
          <Sprite name="spark" frame={1} />
          <Sprite name="p2-tier2-left" />
        </LegendEntry>
      </Legend>
    </>
  );
}
