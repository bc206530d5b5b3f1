import { Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { muncherText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";

/** Frames of Pip's fall, and of his cheer. */
const [STARTLED, LEAPING] = [1, 3];

export function HuntRules() {
  const { rules } = muncherText;
  return (
    <Legend title={rules.hunt}>
      <LegendEntry isWide zoom={2} {...rules.turns}>
        <Sprite name="p2-fox-run-side" />
        <Sprite name="p3-fox-run-side" frame={2} />
        <Sprite name="p1-chomp-side" />
        <Sprite name="seed" />
        <Icon name="clock" />
      </LegendEntry>
      <LegendEntry isWide zoom={2} {...rules.catch}>
        <Sprite name="p4-fox-run-side" />
        <Sprite name="p2-caught" frame={STARTLED} />
        <Sprite name="p1-fox-run-down" />
      </LegendEntry>
      <LegendEntry isWide zoom={2} {...rules.sprint}>
        <Sprite name="dust" frame={4} />
        <Sprite name="dust" frame={2} />
        <Sprite name="p1-fox-run-side" frame={1} />
        <Sprite name="p3-run-side" />
        <Sprite name="chilli" />
      </LegendEntry>
      <LegendEntry isWide zoom={2} {...rules.bite}>
        <Sprite name="p3-chomp-side" />
        <Sprite name="p2-fox-hiding" />
        <Sprite name="p4-fox-hiding" frame={3} />
      </LegendEntry>
      <LegendEntry zoom={2} {...rules.getaway}>
        <Sprite name="p4-cheer" frame={LEAPING} />
      </LegendEntry>
    </Legend>
  );
}
