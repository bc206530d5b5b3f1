import "./hud.css";
import type { TankSetup } from "../../../shared/games/tanks/setup.ts";
import type { TankHud } from "../../../shared/games/tanks/snapshot.ts";
import { appText, tanksText } from "../../../shared/text/catalogue.ts";
import { Icon } from "../../parts/icon.tsx";
import type { HudProps } from "../game-kit.ts";
import { playerSprite, Sprite } from "./sprite.ts";

type Props = HudProps<TankSetup, TankHud>;

export function Status({ setup, hud }: Props) {
  const total = Object.values(setup.map.mix).reduce((sum, count) => sum + count);
  return (
    <div class="tank-status">
      <span class="level">
        <small>{appText.level(setup.level)}</small>
        <span>{setup.map.name}</span>
      </span>
      <span class="enemies" style={{ "--filled": `${(100 * hud.enemiesLeft) / total}%` }}>
        <Sprite name="basic-down" />
        <span class="unseen">{tanksText.enemiesLeft}</span>
        <b key={hud.enemiesLeft}>{hud.enemiesLeft}</b>
      </span>
    </div>
  );
}

export function Panel({ hud, player, name }: Props & { player: number; name: string }) {
  const { lives = 0, tier = 1, score = 0, canBorrow } = hud.players[player] ?? {};
  return (
    <div class={`tank-panel ${lives === 0 ? "out" : ""}`}>
      <Sprite name={playerSprite(player, tier)} />
      <span class="who">
        <bdi>{name}</bdi>
        <span>{appText.number(score)}</span>
      </span>
      <span class="lives">
        <Icon name="heart" />
        <span class="unseen">{tanksText.lives}</span>
        <b key={lives}>{lives}</b>
      </span>
      {canBorrow && (
        <span class="borrow" role="status">
          <Icon name="fire" />
          {tanksText.borrow}
        </span>
      )}
    </div>
  );
}

export function Captions({ setup, hud, isOpening }: Props & { isOpening: boolean }) {
  if (hud.outcome) {
    const loss = hud.eagleStands ? tanksText.livesLost : tanksText.eagleLost;
    return (
      <p key="closing" class={`caption-band closing ${hud.outcome}`} role="status">
        <strong>{hud.outcome === "won" ? tanksText.cleared : loss}</strong>
      </p>
    );
  }
  return (
    <p key="opening" class="caption-band opening" hidden={!isOpening}>
      <strong>{setup.map.name || appText.level(setup.level)}</strong>
      <span>
        <Icon name="shield" />
        <Sprite name="eagle" />
        {tanksText.guard}
      </span>
    </p>
  );
}
