import { Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { workshopText } from "../text/index.ts";
import { ATLAS } from "../view/art.ts";
import { Portrait } from "./workshop/portrait.tsx";
import { opponents } from "./workshop/roster.ts";
import "./rules.css";

const Sprite = spritesOf(ATLAS);

const WAYS = {
  lessons: "book",
  debug: "hold",
  byHand: "stick",
  league: "trophy",
  sandbox: "shield",
} as const;

export function Rules() {
  const { rules, bots } = workshopText;
  return (
    <div class="arena-rules">
      <Legend title={rules.goal}>
        <LegendEntry isWide zoom={2} {...rules.write}>
          <code>this.fire();</code>
          <Sprite name="robot-telly-right" />
          <Sprite name="muzzle-right" />
          <Sprite name="bolt-right" />
        </LegendEntry>
        <LegendEntry isWide zoom={2} {...rules.win}>
          <Sprite name="crown" />
          <Sprite name="robot-telly-right" />
          <Sprite name="bolt-right" />
          <Sprite name="blast-small" frame={3} />
          <Sprite name="robot-hunter-left" />
        </LegendEntry>
      </Legend>
      <Legend title={rules.tank}>
        <LegendEntry zoom={2} {...rules.drive}>
          <Sprite name="robot-telly-up" />
        </LegendEntry>
        <LegendEntry {...rules.fire}>
          <Sprite name="bolt-right" />
        </LegendEntry>
        <LegendEntry {...rules.nitro}>
          <Sprite name="nitro-right" />
        </LegendEntry>
        <LegendEntry zoom={2} {...rules.shield}>
          <Sprite name="robot-pilot-down" />
          <Sprite name="shield" />
        </LegendEntry>
        <LegendEntry {...rules.power}>
          <Sprite name="cell" />
        </LegendEntry>
        <LegendEntry zoom={2} {...rules.respawn}>
          <Sprite name="wreck" />
        </LegendEntry>
      </Legend>
      <Legend title={bots.opponents}>
        {opponents().map(({ id, name, note = "" }) => (
          <LegendEntry key={id} name={name} note={note}>
            <Portrait bot={id} />
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={rules.play}>
        {(Object.keys(WAYS) as (keyof typeof WAYS)[]).map((way) => (
          <LegendEntry key={way} {...rules[way]}>
            <Icon name={WAYS[way]} />
          </LegendEntry>
        ))}
      </Legend>
    </div>
  );
}
