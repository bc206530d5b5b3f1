import type { TowerSetup } from "../../../shared/games/towers/setup.ts";
import type { TowerHud } from "../../../shared/games/towers/snapshot.ts";
import { ENDLESS } from "../../../shared/round.ts";
import { appText, towersText } from "../../../shared/text/catalogue.ts";
import { PlayerPanel, StatusBar, Tally } from "../../parts/hud.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { HudProps } from "../game-kit.ts";
import { Sprite } from "./sprite.ts";

type Props = HudProps<TowerSetup, TowerHud>;

export function Status({ setup: { level, map, mode }, hud: { wave } }: Props) {
  const count = mode === ENDLESS ? wave : appText.outOf(wave, map.waves.length);
  return (
    <StatusBar level={level} name={map.name}>
      <Tally label={towersText.waves} count={count}>
        <Icon name={mode === ENDLESS ? "endless" : "flag"} />
      </Tally>
    </StatusBar>
  );
}

/** The purse and the hearts are shared, so each player's panel shows the same ones. */
export function Panel({ hud, name }: Props & { name: string }) {
  return (
    <PlayerPanel name={name} figure={appText.number(hud.score)}>
      <Tally label={towersText.money} count={hud.money}>
        <Sprite name="coin" />
      </Tally>
      <Tally label={towersText.hearts} count={hud.hearts}>
        <Icon name="heart" />
      </Tally>
    </PlayerPanel>
  );
}

export function Captions({ setup, hud, isOpening }: Props & { isOpening: boolean }) {
  return (
    <p key={hud.wave} class="caption-band opening" hidden={hud.wave === 0 && !isOpening}>
      <strong>{hud.wave === 0 ? setup.map.name : towersText.wave(hud.wave)}</strong>
    </p>
  );
}
