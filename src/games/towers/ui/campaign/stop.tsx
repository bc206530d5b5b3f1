import { lock } from "../../../../../generated/icons/online.json";
import type { Progress } from "../../../../shared/formats/progress.ts";
import { menuText } from "../../../../shared/text/catalogue.ts";
import type { GameKit } from "../../../../ui/game-kit.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { Medals } from "../../../../ui/parts/medals.tsx";
import { MEDALS, TRIAL } from "../../info.ts";
import { medalsOn } from "../../model/medals.ts";
import { campaignText, towersText } from "../../text/index.ts";
import { Sprite } from "../sprite.ts";
import { bossOf, stateOfStop } from "./stops.ts";

interface StopProps {
  kit: GameKit;
  records: readonly Progress[];
  level: number;
  /** In the picture's pixels, from the middle of its top edge. */
  x: number;
  y: number;
  isCurrent: boolean;
  onPress(): void;
}

export function stopTitle(level: number): string {
  return campaignText.stop({ level, name: towersText.levelNames[level] ?? "" });
}

/** One level on the map. A locked one can be looked at too. */
export function Stop({ kit, records, level, x, y, isCurrent, onPress }: StopProps) {
  const state = stateOfStop(records, level);
  const boss = bossOf(level);
  const earned = [...medalsOn(records, level, "usual"), ...medalsOn(records, level, TRIAL)];
  const spoken = [
    stopTitle(level),
    boss && campaignText.boss({ name: towersText.enemies[boss].name }),
    state === "locked" && menuText.locked,
    state === "won" && menuText.replays.outcomes.won,
    ...earned.map((medal) => kit.medals[medal]?.name),
  ];
  return (
    <div class={`stop ${state}`} style={{ "--x": x, "--y": y }}>
      {boss && <Sprite name={`walk-${boss}-down`} />}
      <Button first={isCurrent} label={spoken.filter(Boolean).join(" · ")} onPress={onPress}>
        {level}
        {state === "locked" && <Icon name={lock} />}
      </Button>
      {state === "won" && (
        <span class="earned-here" aria-hidden="true">
          <Medals kit={kit} offered={[...MEDALS, TRIAL]} earned={earned} />
        </span>
      )}
    </div>
  );
}
