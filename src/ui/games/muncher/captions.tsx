/** Words over the field. None covers it once Pip is running. */

import { usesTouch } from "../../../main/input/device.ts";
import type { MuncherSetup } from "../../../shared/games/muncher/setup.ts";
import type { MuncherHud } from "../../../shared/games/muncher/snapshot.ts";
import { muncherText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Icon } from "../../parts/icon.tsx";
import type { CaptionsProps } from "../game-kit.ts";
import { isOrchard, roundName } from "./names.ts";
import { Sprite } from "./sprite.ts";

export function Captions({ setup, hud, people }: CaptionsProps<MuncherSetup, MuncherHud>) {
  const touch = useObservable(usesTouch);
  const swipe = touch && people > 0 && (
    <span>
      <span class="swiping-hand">
        <Icon name="hand" />
      </span>
      {muncherText.swipe[people > 1 ? "pair" : "alone"]}
    </span>
  );
  if (isOrchard(setup)) {
    return (
      <p key="orchard" class="field-hint passing" hidden={!swipe || hud.steps > 8}>
        {swipe}
      </p>
    );
  }
  if (hud.outcome) {
    return (
      <p key="closing" class={`caption-band closing ${hud.outcome}`} role="status">
        <strong class="raid-title">
          {hud.outcome === "won" ? muncherText.cleared : muncherText.livesLost}
        </strong>
      </p>
    );
  }
  const isUntouched = hud.players.every(
    ({ lives, score }, player) =>
      lives === setup.carry[player]?.lives && score === setup.carry[player]?.score,
  );
  return (
    <p key="ready" class="caption-band raid-ready" role="status" hidden={hud.phase !== "ready"}>
      <strong class="raid-title">{isUntouched ? roundName(setup) : muncherText.ready}</strong>
      {isUntouched && (
        <span>
          <Sprite name="p1-chomp-side" />
          <Sprite name="seed" />
          <Sprite name="seed" />
          {muncherText.goal}
        </span>
      )}
      {isUntouched && swipe}
    </p>
  );
}
