import mazePicture from "../../../../generated/pictures/muncher-mode-maze.webp";
import orchardPicture from "../../../../generated/pictures/muncher-mode-orchard.webp";
import { Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { EXTRA_LIFE_POINTS } from "../model/setup.ts";
import { KEEPERS } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { HuntRules } from "./hunt-rules.tsx";
import { Sprite } from "./sprite.ts";

/** A frame of the cut disc. */
const FACING_LEFT = 2;

export function Rules() {
  const { rules, keepers } = muncherText;
  return (
    <>
      <Legend title={rules.maze}>
        <LegendEntry
          isWide
          zoom={2}
          name={rules.win.name}
          note={rules.win.note({ points: EXTRA_LIFE_POINTS })}
        >
          <Sprite name="fox-run-side" />
          <Sprite name="p1-chomp-side" />
          <Sprite name="seed" />
          <Sprite name="seed" frame={1} />
          <Sprite name="seed" frame={2} />
        </LegendEntry>
        <LegendEntry isWide zoom={2} {...rules.chilli}>
          <Sprite name="chilli" />
          <Sprite name="p1-chomp-side" frame={2} />
          <Sprite name="fox-hiding" />
          <Sprite name="owl-hiding" frame={3} />
        </LegendEntry>
        <LegendEntry isWide zoom={2} {...rules.turn}>
          <Icon name="hand" />
          <Icon name="up" />
          <Sprite name="p1-run-side" />
          <Sprite name="seed" />
          <Sprite name="p1-run-up" />
        </LegendEntry>
        <LegendEntry isWide zoom={2} {...rules.tunnel}>
          <Sprite name="weasel-run-side" />
          <Icon name="right" />
          <Sprite name="p1-run-side" frame={3} />
        </LegendEntry>
        <LegendEntry {...rules.fruit}>
          <Sprite name="fruit-strawberry" />
        </LegendEntry>
        <LegendEntry {...rules.daily}>
          <img src={mazePicture} alt="" />
        </LegendEntry>
        <LegendEntry isWide zoom={2} {...rules.party}>
          <Sprite name="p1-idle-down" />
          <Sprite name="p2-idle-down" />
          <Sprite name="p3-idle-down" />
          <Sprite name="p4-idle-down" />
        </LegendEntry>
      </Legend>
      <Legend title={rules.keepers}>
        {KEEPERS.map((kind) => (
          <LegendEntry key={kind} zoom={2} {...keepers[kind]}>
            <Sprite name={`${kind}-run-down`} />
          </LegendEntry>
        ))}
      </Legend>
      <HuntRules />
      <Legend title={rules.orchard}>
        <LegendEntry isWide {...rules.oranges}>
          <Sprite name="p1-disc-cut" />
          <Sprite name="orange" />
          <Sprite name="orange" />
          <Sprite name="orange" />
        </LegendEntry>
        <LegendEntry isWide {...rules.race}>
          <Sprite name="p1-disc-cut" />
          <Sprite name="orange" />
          <Sprite name="p2-disc-cut" frame={FACING_LEFT} />
        </LegendEntry>
        <LegendEntry {...rules.edges}>
          <img src={orchardPicture} alt="" />
        </LegendEntry>
      </Legend>
    </>
  );
}
