import { memo } from "../../../ui/parts/memo.ts";
import { muncherInfo } from "../info.ts";
import type { MuncherSetup } from "../model/setup.ts";
import { muncherText } from "../text/index.ts";
import { Sprite } from "./sprite.ts";
import type { Tip } from "./tip.ts";

interface Props {
  setup: MuncherSetup;
  tip: Tip | null;
  /** In ticks. */
  fright: number;
}

/** Shows the chilli's timer and a tip over the top wall, where they hide no path. */
export const WallNote = memo(({ setup, tip, fright }: Props) => {
  const { fright: whole, warning } = setup.tuning;
  const seconds = fright / muncherInfo.ticksPerSecond;
  return (
    <p class="wall-note" style={{ "--rows": setup.map.ground.length }}>
      <Sprite name={tip === "bite" ? "fox-hiding" : "chilli"} />
      {tip && <span role="status">{muncherText.tips[tip]}</span>}
      {seconds > 0 && (
        <span class={`fuse ${seconds <= warning ? "ending" : ""}`}>
          <span style={{ scale: `${seconds / whole} 1` }} />
        </span>
      )}
    </p>
  );
});
