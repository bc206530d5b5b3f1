import "./ability-button.css";
import { formatNumber } from "../../../../shared/text/formats.ts";
import { Button, type ButtonProps } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import type { Ability } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import { whyNotReady } from "../input/aiming.ts";
import { Sprite } from "../sprite.ts";

interface AbilityButtonProps {
  setup: TowerSetup;
  hud: TowerHud;
  seat: number;
  ability: Ability;
  button: ButtonProps;
  isArmed: boolean;
  /** A hand points it out. */
  isNew: boolean;
}

/** It fills up as it recharges. While it is armed, pressing it again cancels. */
export function AbilityButton(props: AbilityButtonProps) {
  const { setup, hud, seat, ability, button, isArmed, isNew } = props;
  const { name } = towersText.abilities[ability];
  const seconds = hud.players[seat]?.cooldowns[ability] ?? 0;
  const cooldown = setup.tuning.abilities?.[ability]?.cooldown ?? seconds;
  return (
    <Button
      {...button}
      look={`${button.look} ${whyNotReady(hud, seat, ability) ? "waiting" : "ready"}`}
      label={seconds > 0 ? towersText.readyIn({ name, seconds }) : name}
      pressed={isArmed}
    >
      {seconds > 0 && <span class="charge" style={{ "--charged": 1 - seconds / cooldown }} />}
      <Sprite name={`icon-${ability}`} />
      {seconds > 0 && <b>{formatNumber(seconds)}</b>}
      {(isArmed || isNew) && <Icon name={isArmed ? "close" : "hand"} />}
    </Button>
  );
}
