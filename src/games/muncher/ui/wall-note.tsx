import type { HudProps } from "../../../ui/game-kit.ts";
import { muncherInfo } from "../info.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";
import { tipFor } from "./tip.ts";

/** Shows the chilli's timer and a tip over the top wall, where they hide no path. */
export function WallNote({ setup, hud }: HudProps<MuncherSetup, MuncherHud>) {
  const { fright, warning } = setup.tuning;
  const seconds = hud.fright / muncherInfo.ticksPerSecond;
  const tip = tipFor(setup, hud);
  if (!tip && seconds === 0) return null;
  return (
    <p class="wall-note" style={{ "--rows": setup.map.ground.length }}>
      <Sprite name={tip === "bite" ? "fox-hiding" : "chilli"} />
      {tip && <span role="status">{muncherText.tips[tip]}</span>}
      {seconds > 0 && (
        <span class={`fuse ${seconds <= warning ? "ending" : ""}`}>
          <span style={{ scale: `${seconds / fright} 1` }} />
        </span>
      )}
    </p>
  );
}
