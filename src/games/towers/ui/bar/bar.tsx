import "./bar.css";
import type { ComponentChildren } from "preact";
import type { Ability } from "../../model/kinds.ts";
import { abilitiesIn } from "../../model/tuning/tuning.ts";
import type { ControllerProps } from "../input/input-controller.ts";
import type { BarButton } from "../input/selection.ts";
import { AbilityButton } from "./ability-button.tsx";
import type { BarShape } from "./bar-shape.ts";
import { Chooser } from "./chooser.tsx";
import { PriceList } from "./price-list.tsx";
import { WaveControls } from "./wave-controls.tsx";
import { WavePreview } from "./wave-preview.tsx";

interface BarProps extends ControllerProps {
  player: number;
  shape: BarShape;
  speed: number;
  /** An enemy's card or an introduction, which takes the place of the prices. */
  card?: ComponentChildren;
  /** The ability to point out. */
  newAbility?: Ability;
  /** Key hints. */
  children?: ComponentChildren;
}

/** One player's buttons. Where they play alone, their chooser opens here too. */
export function Bar({ player, shape, speed, card, newAbility, children, ...shared }: BarProps) {
  const { controller, setup, hud } = shared;
  const selections = controller.selections.value;
  const { barButton, aim, chooser: opened } = selections[player] ?? {};
  const chooser = selections.length === 1 && opened;
  const seat = controller.seatOf(player);
  const propsOf = (button: BarButton, look: string) => ({
    look: `${look} ${barButton === button ? "under-cursor" : ""}`,
    control: `p${seat + 1}-${button}`,
    onPress: () => controller.press(player, button),
  });
  return (
    <div class={`tower-bar ${shape.form} ${chooser ? `covers-${shape.chooserCovers}` : ""}`}>
      {chooser ? (
        <Chooser {...{ ...shared, player, chooser }} />
      ) : card ? (
        <p class="shelf-card" role="status">
          {card}
        </p>
      ) : (
        shape.hasShelf && <PriceList tuning={setup.tuning} money={hud.money} />
      )}
      <div class="battle-controls">
        <WavePreview {...{ controller, hud }} button={propsOf("preview", "wave-preview")} />
        {abilitiesIn(setup.tuning).map((ability) => (
          <AbilityButton
            key={ability}
            {...{ setup, hud, seat, ability }}
            button={propsOf(ability, "ability")}
            isArmed={aim?.ability === ability}
            isNew={newAbility === ability && !aim}
          />
        ))}
      </div>
      <WaveControls {...{ hud, speed, propsOf }} />
      {children}
    </div>
  );
}
