import "./chooser.css";
import { formatNumber } from "../../../shared/text/formats.ts";
import { Button } from "../../../ui/parts/button.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { type Choice, choicesAt, isPurchase, refusalFor, towerAt } from "./choices.ts";
import type { InputController } from "./input-controller.ts";
import { Sprite, towerSprite } from "./sprite.ts";

export interface ControllerProps {
  controller: InputController;
  setup: TowerSetup;
  hud: TowerHud;
}

function nameOf({ does, kind, coins }: Choice): string {
  if (does === "build") return towersText.towers[kind].name;
  return does === "upgrade" && coins === null ? towersText.topTier : towersText[does];
}

/** Three large buttons. One that cannot be afforded is dimmed, and says why if it is confirmed. */
export function Chooser(
  props: ControllerProps & { player: number; cell: number; picked: number | null },
) {
  const { controller, setup, hud, player, cell, picked } = props;
  const targeting = towerAt(hud, cell)?.targeting ?? "first";
  return (
    <div class="chooser">
      {choicesAt(setup, hud, cell).map((choice, index) => {
        const { does, kind, tier, range, coins, gain } = choice;
        const isUnavailable = refusalFor(choice, hud) !== null;
        const isConfirming = picked === index && does !== "target" && !isUnavailable;
        return (
          <Button
            key={`${does} ${kind}`}
            look={`choice-card ${does} ${isUnavailable ? "beyond" : ""}`}
            control={`p${controller.seatOf(player) + 1}-${does === "build" ? `build-${kind}` : does}`}
            pressed={picked === index}
            onPress={() => controller.choose(player, index)}
          >
            <span class="name">{nameOf(choice)}</span>
            {isConfirming && <Icon name="check" />}
            {isConfirming && <span class="visually-hidden">{towersText.confirm}</span>}
            {does === "target" ? (
              <span class="emblem">
                <Icon name="fire" />
              </span>
            ) : (
              <Sprite name={towerSprite(kind, tier)} />
            )}
            <span class="facts">
              {does === "target" && (
                <span class="aim">{towersText.targetings[targeting].name}</span>
              )}
              {coins !== null && (
                <span class="coins">
                  <Sprite name="coin" />
                  <span class="visually-hidden">{towersText.price}</span>
                  {does === "sell" ? towersText.bonus({ coins }) : coins}
                </span>
              )}
              {isPurchase(choice) && (
                <span>
                  <Icon name={gain ? "fire" : "range"} />
                  <span class="visually-hidden">{gain ? towersText.damage : towersText.range}</span>
                  {gain ? towersText.gain({ percent: gain }) : range && formatNumber(range)}
                </span>
              )}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
